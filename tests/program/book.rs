//! Manifests and `build`.

use crate::support::{Desk, PROGRAM, project, words};

const TWO: &str = "[[figure]]\ncommand = \"koch\"\noutput = \"snow.svg\"\n\n[[figure]]\ncommand = \"frames\"\noutput = \"steps\"\ndisks = 1\nwidth = 100\n";

#[test]
fn init_writes_a_manifest_that_builds_and_never_overwrites() {
    let desk = Desk::new();
    assert_eq!(desk.ok("init"), "figures.toml\n");
    assert!(desk.ok("build").lines().all(|path| desk.path(path).exists()));
    assert!(desk.files("output").contains(&"four-pegs.gif".into()));
    desk.write("figures.toml", "mine");
    desk.refused("init", &["exists already"]);
    assert_eq!(desk.text("figures.toml"), "mine");
}

#[test]
fn a_mistake_is_reported_with_its_line_before_anything_is_written() {
    let desk = Desk::new();
    for (more, says) in [
        ("command = \"tree\"\npeg_names = \"a\"", &["line 12", "did you mean `peg-names`"][..]),
        ("command = \"tree\"\nfps = 10", &["line 12", "`tree` has no option `fps`"]),
        ("command = \"tree\"\n\ntheme = \"pink\"", &["line 13", "light, dark, print"]),
        ("command = \"graph\"\ndisks = 9", &["line 12", "6,561"]),
        ("command = \"tree\"\ntitle = \"🗼\"", &["line 12", "--font"]),
        ("command = \"tree\"\noutput = \"./Snow.svg\"", &["line 12", "line 3"]),
        ("command = \"tree\"\noutput = \"steps/frame-000000.png\"", &["line 12", "line 7"]),
        ("command = \"tree\"\noutput = \"../tree.svg\"", &["line 12", "not inside"]),
        ("command = \"play\"\noutput = \"index.html\"", &["line 12", "build's own"]),
        ("command = \"tree\"\nname = \"snow\"", &["line 12", "two figures are named snow"]),
        ("command = \"storyboard\"\ninput = \"missing.txt\"", &["line 12", "missing.txt"]),
        ("command = \"tre\"", &["line 11", "did you mean `tree`"]),
        ("disks = 3", &["line 10", "no `command`"]),
        ("command = \"tree\"\nwidth = 150mm", &["line 12", "quotes"]),
        ("command = \"tree\"\n[defaults]\ncolour = 1", &["line 13", "unknown key `colour`"]),
        ("command = \"tree\"\n[default]", &["line 12", "[defaults]"]),
    ] {
        desk.write("figures.toml", format!("{TWO}[[figure]]\n{more}\n"));
        desk.refused("build", says);
    }
    desk.refused("build none.toml", &["hanoifig init"]);
}

#[test]
fn a_manifest_reads_the_same_as_windows_editors_save_it() {
    let text =
        "# 插图\n[[figure]]\ncommand = \"Chart Growth\"\noutput = 'charts\\增长.svg'\nlang = \"ZH-hans\"\n";
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let forms = [
        text.as_bytes().to_vec(),
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let pictures = forms.map(|form| {
        let desk = Desk::new();
        desk.write("figures.toml", form);
        desk.ok("build");
        desk.bytes("output/charts/增长.svg")
    });
    assert!(pictures[0] == pictures[1] && pictures[1] == pictures[2]);
}

#[test]
fn defaults_reach_the_figures_that_can_take_them() {
    let desk = Desk::new();
    desk.write("book/list.txt", "x z\nx z\n");
    let defaults = "[defaults]\ndisks = 2\npeg-names = [\"甲\", \"乙\", \"丙\"]\nframes-per-move = 2\ndpi = 72\ntransparent = true\n";
    let figures = [
        "command = \"storyboard\"\noutput = \"a.svg\"",
        "command = \"storyboard\"\noutput = \"b.svg\"\npegs = 4\ndisks = 3\nalt = \"Mine <&>\"",
        "command = \"chart growth\"\noutput = \"c.svg\"",
        "command = \"storyboard\"\noutput = \"d.svg\"\ninput = \"list.txt\"",
        "command = \"animate\"\nduration = \"1s\"\nwidth = 100",
        "command = \"table counts\"",
    ];
    desk.write("book/figures.toml", format!("{defaults}[[figure]]\n{}", figures.join("\n[[figure]]\n")));
    desk.ok("build book/figures.toml -o out");
    assert!(desk.alt("out/a.svg").contains("2 disks from 甲 to 丙"));
    assert_eq!(desk.alt("out/b.svg"), "Mine <&>");
    assert!(desk.alt("out/c.svg").contains("from 1 to 64"));
    assert!(desk.alt("out/d.svg").contains("on peg z"));
    assert_eq!(desk.text("out/table-counts-3-4-pegs-1-20-disks.txt").lines().count(), 22);
}

#[test]
fn check_names_what_is_stale_and_only_builds_one_figure() {
    let desk = Desk::new();
    desk.write("figures.toml", TWO);
    assert_eq!(desk.run("build --check").code, Some(1));
    assert_eq!(desk.files(""), ["figures.toml"]);
    desk.ok("build --only snow");
    assert_eq!(desk.files("output"), ["snow.svg"]);
    desk.refused("build --only rain", &["snow, steps"]);
    desk.ok("build");
    assert_eq!(desk.ok("build --check"), "");

    desk.write("output/snow.svg", desk.text("output/snow.svg") + " ");
    desk.write("output/steps/frame-000002.png", "");
    std::fs::remove_file(desk.path("output/figures.md")).unwrap();
    let ran = desk.run("build --check");
    assert_eq!(
        (ran.code, ran.out.replace('\\', "/")),
        (Some(1), "output/figures.md\noutput/snow.svg\noutput/steps/frame-000002.png\n".into())
    );
}

#[test]
fn two_builds_at_once_agree() {
    let desk = Desk::new();
    desk.write("figures.toml", TWO);
    let children = [(); 2].map(|()| desk.command(PROGRAM, "build -q").spawn().unwrap());
    assert!(children.into_iter().all(|mut child| child.wait().unwrap().success()));
    assert_eq!(desk.ok("build --check"), "");
}

#[test]
fn the_proof_sheets_commands_make_the_same_files_as_the_build() {
    let desk = Desk::new();
    desk.write(
        "moves-with-a-mistake.txt",
        std::fs::read(project("examples/moves-with-a-mistake.txt")).unwrap(),
    );
    desk.write("figures.toml", std::fs::read(project("examples/chapter.toml")).unwrap());
    desk.ok("build -o built");
    let sheet = desk.text("built/index.html");
    let commands: Vec<_> = sheet
        .split("<code>hanoifig ")
        .skip(1)
        .map(|rest| rest.split("</code>").next().unwrap().replace("&#39;", "'"))
        .collect();
    assert_eq!(commands.len(), desk.text("figures.toml").matches("[[figure]]").count());
    for command in commands {
        assert!(matches!(desk.run(&command).code, Some(0 | 1)), "{command}");
        for file in words(&command).iter().filter(|word| word.starts_with("output/") && word.contains('.')) {
            assert!(desk.bytes(file) == desk.bytes(&file.replace("output/", "built/")), "{file}");
        }
    }
}

#[test]
fn each_system_gets_the_best_output_that_it_can_place() {
    let desk = Desk::new();
    let figures = "[[figure]]\ncommand = \"chart growth\"\noutput = [\"g.png\", \"g.svg\", \"g.pdf\"]\n[[figure]]\ncommand = \"animate\"\ndisks = 1\nwidth = 100\noutput = \"film.gif\"\n";
    desk.write("figures.toml", figures);
    desk.ok("build");
    let [latex, typst, markdown] =
        ["tex", "typ", "md"].map(|extension| desk.text(&format!("output/figures.{extension}")));
    assert!(
        latex.contains("{g.pdf}")
            && latex.contains(r"2\textsuperscript{64}")
            && latex.contains("% film is left out")
    );
    assert!(
        typst.contains("image(\"g.svg\"")
            && typst.contains("2#super[64]")
            && typst.contains("// film is left out")
    );
    assert!(
        markdown.contains("](g.svg)")
            && markdown.contains("](film.gif)")
            && markdown.contains("18,433 moves on 4 pegs")
    );
}
