//! Whose files they are: nothing of the user's is replaced or deleted unless it was named as a
//! figure's output.

use std::fs;

use crate::support::{Desk, project};

const INDEXES: [&str; 4] = ["proof.html", "figures.tex", "figures.typ", "figures.md"];

fn manifest(output: &str) -> String {
    format!("[[figure]]\ncommand = 'board'\noutput = '{output}'\n")
}

#[test]
fn a_build_leaves_a_sites_own_pages_alone() {
    let desk = Desk::new();
    desk.write("figures.toml", manifest("a.svg"));
    desk.write("site/index.html", "home");
    for file in INDEXES {
        desk.write(&format!("site/{file}"), "mine");
        desk.refused("build -o site", &[file, "--force"]);
        assert_eq!(
            (desk.text(&format!("site/{file}")), desk.files("site").len()),
            ("mine".into(), 2)
        );
        fs::remove_file(desk.path("site").join(file)).unwrap();
    }
    desk.ok("build -o site");
    assert_eq!(desk.text("site/index.html"), "home");

    // A copy of the new sheet is the user's too.
    desk.write("site/index.html", desk.bytes("site/proof.html"));
    desk.ok("build -o site");
    assert!(desk.path("site/index.html").exists());
}

#[test]
fn an_edited_include_is_replaced_only_by_force() {
    let desk = Desk::new();
    desk.write("figures.toml", manifest("a.svg"));
    desk.ok("build");
    let built = desk.text("output/figures.md");
    let unsealed = built.trim_end().rsplit_once('\n').unwrap().0;
    for edited in [
        format!("{built}My notes.\n"),
        built.replace("disks", "discs"),
        unsealed.into(),
    ] {
        desk.write("output/figures.md", &edited);
        desk.refused("build", &["figures.md", "edited"]);
        assert_eq!(desk.text("output/figures.md"), edited);
        desk.ok("build --force");
        assert_eq!(desk.text("output/figures.md"), built);
    }
}

#[test]
fn one_chapter_does_not_take_anothers_includes() {
    for [first, second] in [
        ["ch1.toml", "ch2.toml"],
        ["one/figures.toml", "two/figures.toml"],
    ] {
        let desk = Desk::new();
        desk.write(first, manifest("a.pdf"));
        desk.write(second, manifest("b.pdf"));
        desk.ok(&format!("build {first}"));
        desk.refused(&format!("build {second}"), &[first, "its own folder"]);
        assert!(
            desk.text("output/figures.tex").contains("{a.pdf}")
                && !desk.path("output/b.pdf").exists()
        );
        desk.ok(&format!("build {second} --force"));
        desk.ok(&format!("build {second}"));
        desk.refused(&format!("build {first}"), &[second]);
    }
}

#[test]
fn a_project_that_is_moved_or_loses_its_record_still_builds() {
    let desk = Desk::new();
    desk.write("old/figures.toml", manifest("a.svg") + &manifest("b.svg"));
    desk.ok("build old/figures.toml -o old/out");
    let record = desk.text("old/out/.hanoifig.json");
    assert!(
        record.contains("\"../figures.toml\"") && !record.contains("old"),
        "{record}"
    );
    fs::rename(desk.path("old"), desk.path("new")).unwrap();
    fs::remove_file(desk.path("new/out/.hanoifig.json")).unwrap();
    desk.ok("build new/figures.toml -o new/../new/out --only a");
    assert_eq!(desk.text("new/out/.hanoifig.json"), record);
    assert!(desk.text("new/out/figures.md").contains("b.svg"));

    desk.write("new/out/.hanoifig.json", "<<<<<<< HEAD");
    desk.refused(
        "build new/figures.toml -o new/out",
        &[".hanoifig.json is damaged", "--force"],
    );
    desk.ok("build new/figures.toml -o new/out --force");
    assert_eq!(desk.text("new/out/.hanoifig.json"), record);
}

#[test]
fn outputs_that_are_no_longer_named_are_listed_and_kept() {
    let desk = Desk::new();
    desk.write("figures.toml", manifest("a.svg"));
    desk.ok("build");
    desk.write("figures.toml", manifest("b.svg"));
    for line in ["build", "build", "build --check"] {
        let ran = desk.run(line);
        assert!(
            ran.code == Some(0) && ran.err.contains("a.svg is no longer an output"),
            "{line}: {}",
            ran.err
        );
    }
    fs::remove_file(desk.path("output/a.svg")).unwrap();
    desk.ok("build");
}

/// `built` is what release 0.1 made of the manifest beside it.
#[test]
fn a_folder_that_the_first_release_built_is_taken_over() {
    let desk = Desk::new();
    desk.copy_folder(&project("tests/data/released/0.1.0-build"), "");
    desk.write(
        "built/steps/frame-000100.png",
        desk.bytes("built/steps/frame-000003.png"),
    );
    desk.write(
        "figures.toml",
        desk.text("figures.toml").replace("disks = 2", "disks = 1"),
    );
    assert!(
        desk.run("build -o built --check")
            .out
            .contains("index.html")
    );
    desk.ok("build -o built --only steps");
    assert!(!desk.path("built/index.html").exists());
    assert_eq!(
        desk.files("built/steps"),
        ["frame-000000.png", "frame-000001.png", "frame-000100.png"]
    );
    for file in INDEXES {
        assert!(
            desk.text(&format!("built/{file}"))
                .contains("board-3-pegs-4-disks.png"),
            "{file}"
        );
    }
    desk.ok("build -o built");
    assert_eq!(desk.ok("build -o built --check"), "");
}

#[test]
fn edits_to_the_indexes_of_the_first_release_are_kept() {
    let desk = Desk::new();
    desk.copy_folder(&project("tests/data/released/0.1.0-build"), "");
    let edited = ["figures.tex", "figures.typ", "figures.md", "index.html"].map(|file| {
        let path = format!("built/{file}");
        let text = desk.text(&path).replace("disks", "rings");
        assert_ne!(text, desk.text(&path));
        desk.write(&path, &text);
        (file, text)
    });
    desk.ok("build -o built");
    desk.ok("build -o built");
    for (file, text) in edited {
        assert_eq!(
            desk.text(&format!("built/figures.extra/from-0.1/{file}")),
            text
        );
    }
}

/// A folder as release 0.1 built it, with one more figure and that figure's file.
fn first_release_with(figure: &str, file: &str, content: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::new();
    desk.copy_folder(&project("tests/data/released/0.1.0-build"), "");
    let manifest = format!("{}\n[[figure]]\n{figure}\n", desk.text("figures.toml"));
    desk.write("figures.toml", manifest);
    let link = format!("<a href=\"{file}\"></a></section>");
    desk.write(
        "built/index.html",
        desk.text("built/index.html").replace("</section>", &link),
    );
    desk.write(&format!("built/{file}"), content);
    desk
}

#[test]
fn an_unmarked_gif_of_the_first_release_is_replaced_even_after_a_partial_build() {
    let figure = "command = 'animate'\ndisks = 1";
    let desk = first_release_with(figure, "animate-3-pegs-1-disk.gif", "GIF89a");
    desk.ok("build -o built --only steps");
    desk.ok("build -o built");
    assert_eq!(desk.ok("build -o built --check"), "");
    assert!(!desk.text("built/.hanoifig.json").contains("unmarked"));
}

#[test]
fn a_text_page_or_gif_of_the_first_release_is_copied_before_it_is_replaced() {
    // As an editor on Windows may save it, which is not UTF-8.
    let edited = b"My caf\xe9 notes.\r\n";
    for (command, extension) in [("moves", "txt"), ("play", "html"), ("animate", "gif")] {
        let file = format!("{command}-3-pegs-1-disk.{extension}");
        let figure = format!("command = '{command}'\ndisks = 1");
        let desk = first_release_with(&figure, &file, edited);
        desk.ok("build -o built");
        desk.ok("build -o built");
        assert_eq!(desk.ok("build -o built --check"), "");
        let copy = desk.bytes(&format!("built/figures.extra/from-0.1/{file}"));
        assert_eq!(copy, edited);
    }
}

#[test]
fn a_template_never_replaces_an_edited_file() {
    let desk = Desk::new();
    for (line, file) in [
        ("style -o house.toml", "house.toml"),
        ("words -o mine.ftl", "mine.ftl"),
    ] {
        desk.ok(line);
        let template = desk.text(file);
        desk.write(file, template.replace('\n', "\r\n"));
        desk.ok(line);
        desk.write(file, "# mine");
        desk.refused(line, &[file, "--force"]);
        assert_eq!(desk.text(file), "# mine");
        desk.ok(&format!("{line} --force"));
        assert_eq!(desk.text(file), template);
    }
}

#[test]
fn frames_replace_and_remove_only_frames() {
    let desk = Desk::new();
    let frames = |disks: u8| format!("frames -n {disks} --width 280 -o steps");
    desk.ok(&frames(2));
    desk.write(
        "steps/frame-000004.png",
        desk.bytes("steps/frame-000003.png"),
    );
    desk.ok("board -o steps/frame-000005.png");
    desk.write("steps/frame-000100.png", "mine");
    desk.ok(&frames(1));
    let kept = [
        "frame-000000.png",
        "frame-000001.png",
        "frame-000004.png",
        "frame-000005.png",
        "frame-000100.png",
    ];
    assert_eq!(desk.files("steps"), kept);

    desk.refused(&frames(3), &["frame-000004.png", "--force"]);
    assert_eq!(desk.files("steps"), kept);
    desk.ok(&(frames(3) + " --force"));
    assert_eq!(
        (
            desk.files("steps").len(),
            desk.text("steps/frame-000100.png")
        ),
        (9, "mine".into())
    );

    let run = hanoifig::Run::solve(hanoifig::Puzzle::new(3, 4).unwrap()).unwrap();
    let film =
        hanoifig::Figure::draw(&hanoifig::Animation::new(&run), &hanoifig::Look::new()).unwrap();
    assert!(
        film.write(desk.path("steps"))
            .unwrap_err()
            .message()
            .contains("frame-000100.png")
    );
}

#[test]
fn frames_take_a_name_with_a_dot_for_a_folder_only_if_it_is_one() {
    let desk = Desk::new();
    desk.refused("frames -n 1 -o deck.odp", &["deck.odp", "end it with /"]);
    desk.ok("frames -n 1 -o v1.2/");
    desk.ok("frames -n 1 -o v1.2");
    assert_eq!(desk.files("v1.2").len(), 2);
}

#[test]
fn a_name_that_hanoifig_chose_is_not_taken_from_another_file() {
    let desk = Desk::new();
    desk.write("moves.txt", "A B\nA B\n");
    desk.write("figures.toml", "[[figure]]\ncommand = 'tree'");
    for (line, file) in [
        ("board", "output/board-3-pegs-4-disks.png"),
        ("animate -n 1", "output/animate-3-pegs-1-disk.gif"),
        ("play", "output/play-3-pegs-4-disks.html"),
        ("build", "output/tree-3-pegs-4-disks.png"),
        ("verify moves.txt --figures .", "moves.png"),
    ] {
        assert!(
            [desk.run(line).code, desk.run(line).code]
                .iter()
                .all(|code| matches!(code, Some(0 | 1))),
            "{line}"
        );
        desk.write(file, "mine");
        desk.refused(line, &[file.rsplit('/').next().unwrap(), "move it away"]);
        assert_eq!(desk.text(file), "mine");
    }
    // A figure that the user named is not feedback, nor a picture of changes.
    desk.ok("board -o moves.png -o changes/tree-3-pegs-4-disks.diff.png");
    desk.refused("verify moves.txt --figures .", &["moves.png"]);
    desk.refused("build --check --diff changes", &["diff.png"]);
}

#[test]
fn a_build_keeps_an_edited_animation_or_page_that_has_a_default_name() {
    for (command, file) in [
        ("animate", "animate-3-pegs-1-disk.gif"),
        ("play", "play-3-pegs-1-disk.html"),
    ] {
        let (desk, path) = (Desk::new(), format!("output/{file}"));
        desk.write(
            "figures.toml",
            format!("[[figure]]\ncommand = '{command}'\ndisks = 1"),
        );
        desk.ok("build");
        desk.ok("build");
        desk.write(&path, "mine");
        desk.refused("build", &[file, "edited", "--force"]);
        assert_eq!(desk.text(&path), "mine");
    }
}

#[test]
fn a_checkout_with_windows_line_ends_is_current() {
    let desk = Desk::new();
    desk.write("style.toml", "theme = 'dark'\n");
    desk.write("moves.txt", "A B\nA C\nB C\n");
    let figures = [
        "command = 'storyboard'\ninput = 'moves.txt'\nstyle = 'style.toml'\noutput = ['a.svg', 'a.eps']\ncaption = '''Two\nlines'''",
        "command = 'table counts'\nformat = 'csv'",
        "command = 'play'\ninput = 'moves.txt'",
    ];
    desk.write(
        "figures.toml",
        format!("[[figure]]\n{}", figures.join("\n[[figure]]\n")),
    );
    desk.ok("build");
    let built = desk
        .files("output")
        .into_iter()
        .map(|file| file.replace(".extra", ".extra/proof-version.js"))
        .map(|file| format!("output/{file}"));
    for file in built.chain(["style.toml", "moves.txt", "figures.toml"].map(String::from)) {
        desk.write(&file, desk.text(&file).replace('\n', "\r\n"));
    }
    assert_eq!(desk.ok("build --check"), "");
    desk.ok("build");
}

#[cfg(unix)]
#[test]
fn an_edited_record_deletes_nothing_outside_the_builds_own_folder() {
    let desk = Desk::new();
    desk.write("figures.toml", manifest("a.svg"));
    desk.write("mine/thesis.pdf", "mine");
    desk.ok("build");
    std::os::unix::fs::symlink(desk.path("mine"), desk.path("output/figures.extra/link")).unwrap();
    let record = desk.text("output/.hanoifig.json");
    for (file, code) in [
        ("figures.extra/link/thesis.pdf", 0),
        ("figures.extra/../../mine/thesis.pdf", 2),
        (desk.path("mine/thesis.pdf").to_str().unwrap(), 2),
    ] {
        desk.write("output/.hanoifig.json", record.replace("proof.html", file));
        assert_eq!(desk.run("build").code, Some(code), "{file}");
        assert_eq!(desk.text("mine/thesis.pdf"), "mine");
    }
}

#[test]
fn a_text_with_a_default_name_is_rebuilt_unless_it_was_edited() {
    for command in ["table counts", "moves", "trace"] {
        let desk = Desk::new();
        desk.write(
            "figures.toml",
            format!("[[figure]]\ncommand = '{command}'\n"),
        );
        let listed = desk.ok("build");
        let file = listed.lines().find(|file| file.ends_with(".txt")).unwrap();
        let built = desk.text(file);
        // Git may change line ends, which is no edit.
        desk.write(file, built.replace('\n', "\r\n"));
        desk.ok("build");
        assert_eq!(desk.text(file), built);
        desk.write(file, format!("{built}My notes.\n"));
        desk.refused("build", &[".txt", "edited"]);
        assert!(desk.text(file).ends_with("My notes.\n"));
        desk.ok("build --force");
        assert_eq!(desk.text(file), built);

        // Without the record, only the text itself shows that it has not been edited.
        fs::remove_file(desk.path("output/.hanoifig.json")).unwrap();
        desk.ok("build");
        fs::remove_file(desk.path("output/.hanoifig.json")).unwrap();
        desk.write(file, format!("{built}My notes.\n"));
        desk.refused("build", &[".txt", "edited"]);
        assert!(desk.text(file).ends_with("My notes.\n"));
    }
}
