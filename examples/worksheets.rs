//! A worksheet and its answers in three languages, written to `output/worksheets`.

use hanoifig::{Command, Job};

fn main() -> hanoifig::Result<()> {
    for lang in ["en", "zh-Hans", "zh-Hant"] {
        let storyboard =
            Job::new(Command::Storyboard).set("disks", 3)?.set("theme", "print")?.set("lang", lang)?;
        for (name, blank) in [("questions", true), ("answers", false)] {
            let job = storyboard
                .clone()
                .set("blank", blank)?
                .set("output", format!("output/worksheets/{name}-{lang}.pdf"))?;
            for path in job.run(&mut std::io::sink())?.paths {
                println!("{}", path.display());
            }
        }
    }
    Ok(())
}
