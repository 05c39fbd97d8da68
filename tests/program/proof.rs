//! The proof sheet, and pictures of what has changed since a build.

use crate::support::Desk;

#[test]
fn the_sheet_shows_what_will_be_printed() {
    let desk = Desk::new();
    let figures = [
        "command = 'table counts'\noutput = 'a.tex'",
        "command = 'koch'\noutput = 'b.pdf'",
        "command = 'tree'\ntheme = 'dark'\ntransparent = true\noutput = 'c.svg'",
        "command = 'frames'\ndisks = 2\noutput = 'd'",
    ];
    desk.write(
        "figures.toml",
        format!("[defaults]\nlang = 'es'\n[[figure]]\n{}", figures.join("\n[[figure]]\n")),
    );
    desk.ok("build");
    let sheet = desk.text("output/index.html");
    let sections: Vec<_> = sheet.split("<section").skip(1).collect();
    assert!(sections[0].contains("<th>Discos</th>") && !sections[0].contains("tabular"));
    assert!(sections[1].contains("<img src=\"data:image/png") && !sheet.contains("<object"));
    assert!(sections[2].contains("card dark"));
    assert_eq!(sections[3].matches("<img").count(), 4);
}

#[test]
fn building_one_figure_renews_its_section_alone() {
    let desk = Desk::new();
    let manifest = |disks| {
        format!(
            "[defaults]\ncommand = 'phases'\ndisks = {disks}\n[[figure]]\noutput = 'a.svg'\n[[figure]]\noutput = 'b.svg'"
        )
    };
    desk.write("figures.toml", manifest(3));
    desk.ok("build");
    desk.write("figures.toml", manifest(5));
    desk.ok("build --only b");
    let sheet = desk.text("output/index.html");
    let sections: Vec<_> = sheet.split("<section").skip(1).collect();
    assert!(sections[0].contains("--disks 3") && sections[1].contains("--disks 5") && sections.len() == 2);
}

#[test]
fn a_diff_boxes_what_has_changed_and_touches_no_figure() {
    let desk = Desk::new();
    let manifest = |names: &str| {
        format!(
            "[[figure]]\ncommand = 'board'\noutput = 'sub/a.png'\nwidth = 600\npeg-names = '{names}'\n[[figure]]\ncommand = 'koch'\noutput = 'b.png'"
        )
    };
    desk.write("figures.toml", manifest("A,B,C"));
    desk.ok("build");
    let old = desk.picture("output/sub/a.png");
    desk.write("figures.toml", manifest("A,B,Z"));
    assert_eq!(desk.run("build --check --diff changes").code, Some(1));
    assert!(desk.files("changes") == ["sub"] && desk.picture("output/sub/a.png") == old);
    let sheet = desk.picture("changes/sub/a.diff.png");
    let boxed: Vec<_> = sheet.enumerate_pixels().filter(|pixel| pixel.2.0 == [0xe0, 0x00, 0x50]).collect();
    // The box is round the last peg's name, in the last of three panels.
    assert!(
        !boxed.is_empty()
            && boxed.iter().all(|&(x, y, _)| x > sheet.width() / 2 && y > sheet.height() * 5 / 6)
    );
    desk.refused("build --diff changes", &["--check"]);
}
