//! How a board looks: its two views, its proportions, and the marks between boards.

use hanoifig::{Animation, Figure, Length, Look, Pace, Paint, Puzzle, Role, Run, View};
use image::RgbImage;

use crate::support::Desk;

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

/// The width and the height of the pixels of one colour.
fn extent(picture: &RgbImage, color: [u8; 3]) -> [f64; 2] {
    let found: Vec<_> = picture
        .enumerate_pixels()
        .filter(|pixel| pixel.2.0 == color)
        .map(|(x, y, _)| [x, y])
        .collect();
    [0, 1].map(|axis| {
        let places = || found.iter().map(|place| place[axis]);
        f64::from(places().max().unwrap() - places().min().unwrap() + 1)
    })
}

/// A figure whose smallest disk is red, and whose others are blue.
fn with_red_disk(desk: &Desk, line: &str) -> RgbImage {
    let others = ["'#0000ff'"; 15].join(", ");
    desk.write(
        "red.toml",
        format!("[colors]\neach-disk = ['#ff0000', {others}]"),
    );
    desk.ok(&format!("{line} --style red.toml --hide marks -o red.png"));
    desk.picture("red.png")
}

#[test]
fn the_smallest_disk_is_three_times_as_wide_as_it_is_thick() {
    let desk = Desk::new();
    for line in [
        "board -n 3",
        "board -n 8",
        "board -p 4 -n 8",
        "board -n 5 --width 80mm",
        "board -n 3 --width 120mm --height 90mm",
        "storyboard -n 16 --steps 0",
    ] {
        let [width, height] = extent(&with_red_disk(&desk, line), RED);
        assert!(width >= 2.9 * height, "{line}: {width} by {height}");
    }
}

#[test]
fn a_disk_height_holds_from_figure_to_figure() {
    let desk = Desk::new();
    for line in [
        "board -n 3",
        "board -p 4 -n 12 --width 112mm",
        "storyboard --steps 1",
        "board --height 100mm",
    ] {
        let [_, height] = extent(
            &with_red_disk(&desk, &format!("{line} --disk-height 3mm --dpi 254")),
            RED,
        );
        // Its edge takes two of the thirty pixels.
        assert!((27.0..=30.0).contains(&height), "{line}: {height}");
    }
}

#[test]
fn a_sliding_disk_hides_its_peg_below_its_hole_and_is_hidden_above() {
    let paint = |text: &str| text.parse::<Paint>().unwrap();
    let look = Look::new()
        .view(View::Solid)
        .width(Length::Pixels(600))
        .color(Role::Peg, paint("#0000ff"))
        .color(Role::Disks, paint("#ff0000"));
    let run = Run::solve(Puzzle::new(3, 1).unwrap()).unwrap();
    let look = look.hide([hanoifig::Part::Numbers, hanoifig::Part::Marks]);
    let picture = Animation::new(&run)
        .pace(Pace::new().frames_per_move(60))
        .draw(&look)
        .unwrap();
    let frames: Vec<_> = picture.frames().unwrap().collect();
    let column = |index: usize, x: usize| -> Vec<[u8; 3]> {
        let rows = frames[index].rgba.chunks(4 * 600);
        rows.map(|row| [0, 1, 2].map(|channel| row[4 * x + channel]))
            .collect()
    };
    let pegs: Vec<_> = (0..600).filter(|&x| column(0, x).contains(&BLUE)).collect();
    let first: Vec<_> = pegs.iter().filter(|&&x| x < 200).collect();
    let middle = *first[first.len() / 2];
    let tip = column(60, middle)
        .iter()
        .position(|&pixel| pixel == BLUE)
        .unwrap();
    let mut on_the_peg = 0;
    for index in 0..20 {
        let pixels = column(index, middle);
        let Some(side) = pixels.iter().position(|&pixel| pixel == RED) else {
            continue;
        };
        let bottom = pixels.iter().rposition(|&pixel| pixel == RED).unwrap();
        assert!(
            pixels[side..bottom].iter().all(|&pixel| pixel == RED),
            "frame {index}"
        );
        // From the tip down to the hole, which is half of the top above the side, the peg is whole.
        let hole = side.saturating_sub((bottom - side) / 2);
        if hole > tip + 2 {
            assert!(
                pixels[tip + 1..hole].iter().all(|&pixel| pixel == BLUE),
                "frame {index}"
            );
            on_the_peg += 1;
        }
    }
    assert!(on_the_peg > 5);
}

#[test]
fn a_solid_gif_is_at_most_twice_as_large_as_a_flat_one() {
    let desk = Desk::new();
    for line in ["animate -p 4 -n 8", "animate -n 4 --theme print"] {
        let [flat, solid] =
            ["flat", "solid"].map(|view| desk.made(&format!("{line} --view {view}"), "gif").len());
        assert!(
            solid != flat && solid <= 2 * flat,
            "{line}: {solid} against {flat}"
        );
    }
}

#[test]
fn eight_disks_at_a_books_width_fit_its_page() {
    let desk = Desk::new();
    desk.ok("storyboard -p 4 -n 8 --steps 0,9,24,33 --width 112mm --dpi 25.4 -o a.png");
    assert!(desk.picture("a.png").height() < 112);
}

#[test]
fn a_long_storyboard_takes_the_columns_that_a_pdf_page_needs() {
    Desk::new().ok("storyboard -p 4 -n 18 -o a.pdf");
}

#[test]
fn no_text_is_under_the_least_size() {
    let desk = Desk::new();
    let lines = crate::layout::STILLS.iter().copied().chain([
        "board --steps 5 --beside code,stack,digits",
        "tree --symbolic --sums",
        "koch --measures",
    ]);
    for line in lines {
        for (flags, least) in [
            ("--font-size 8", 7.0),
            ("--font-size 8 --min-font-size 8pt", 8.0),
        ] {
            let svg = desk.made(
                &format!("{line} {flags} --width 112mm --svg-text text"),
                "svg",
            );
            let svg = String::from_utf8(svg).unwrap();
            let document = roxmltree::Document::parse(&svg).unwrap();
            for text in document
                .descendants()
                .filter(|node| node.has_tag_name("text"))
            {
                let size: f64 = text
                    .first_element_child()
                    .unwrap()
                    .attribute("font-size")
                    .unwrap()
                    .parse()
                    .unwrap();
                assert!(size > least - 0.01, "{line} {flags}: {size} pt");
            }
        }
    }
}

#[test]
fn skipped_steps_and_the_way_to_a_goal_are_marked() {
    let desk = Desk::new();
    let dots = |steps: &str| {
        let svg = desk.made(
            &format!("storyboard -n 4 --steps {steps} --hide headings,names"),
            "svg",
        );
        String::from_utf8(svg)
            .unwrap()
            .matches("fill=\"#5b6875\"")
            .count()
    };
    assert_eq!(["0..3", "3..5", "0,1,7", "0,7,15"].map(dots), [0, 0, 3, 6]);
    assert_ne!(
        desk.made("board --goal 2/4,1/3", "svg"),
        desk.made("board --goal 2/4,1/3 --hide arrows", "svg")
    );
}

#[test]
fn a_lone_board_gets_no_letter() {
    let desk = Desk::new();
    for line in [
        "board",
        "storyboard --steps 3",
        "board --steps 3 --beside stack",
    ] {
        assert!(
            !desk
                .labels(&format!("{line} --letters"))
                .contains(&"(a)".into()),
            "{line}"
        );
    }
}

#[test]
fn odd_disks_share_one_colour_and_even_ones_another() {
    let desk = Desk::new();
    let svg = String::from_utf8(desk.made("board -n 5 --color-by parity", "svg")).unwrap();
    assert_eq!(
        ["#eaa53c", "#0a6aa8"].map(|color| svg.matches(&format!("fill=\"{color}\"")).count()),
        [3, 2]
    );
}
