//! A worksheet and its answers in three languages, written to `output/worksheets`.

use hanoifig::{Figure, Language, Look, Puzzle, Run, Storyboard, Theme};

fn main() -> hanoifig::Result<()> {
    let answers = Storyboard::new(&Run::solve(Puzzle::new(3, 3)?)?);
    let questions = answers.clone().blank_between();
    for (tag, language) in [
        ("en", Language::English),
        ("zh-Hans", Language::SimplifiedChinese),
        ("zh-Hant", Language::TraditionalChinese),
    ] {
        let look = Look::new().theme(Theme::Print).language(language);
        for (name, storyboard) in [("questions", &questions), ("answers", &answers)] {
            let path = format!("output/worksheets/{name}-{tag}.pdf");
            storyboard.draw(&look)?.write(&path)?;
            println!("{path}");
        }
    }
    Ok(())
}
