//! Figures of any recursion, from its call log.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use hanoifig::{
    Animation, CallLog, CallStack, CallTree, Figure, Language, Length, Look, Recorder, Trace,
};
use rayon::prelude::*;

use crate::lists::rounds;
use crate::support::{Desk, Gif, PROGRAM, project};

const LANGUAGES: [Language; 5] = [
    Language::English,
    Language::Spanish,
    Language::Japanese,
    Language::SimplifiedChinese,
    Language::TraditionalChinese,
];

fn fib(n: u32, calls: &mut Recorder) -> u32 {
    calls.call(format!("fib({n})"), |calls| match n {
        0 | 1 => n,
        _ => fib(n - 1, calls) + fib(n - 2, calls),
    })
}

fn fib_log(n: u32) -> String {
    let mut calls = Recorder::new();
    fib(n, &mut calls);
    calls.to_string()
}

fn desk_with(log: &str) -> Desk {
    let desk = Desk::new();
    desk.copy_examples("");
    desk.write("a.calls", log);
    desk
}

fn count(labels: &[String], text: &str) -> usize {
    labels.iter().filter(|label| *label == text).count()
}

#[test]
fn a_tree_has_every_call_with_its_value_and_counts_the_repeats() {
    let desk = desk_with(&fib_log(5));
    let labels = desk.labels("tree --calls a.calls");
    let counts = ["fib(5)", "fib(3)", "fib(1)", "→ 5", "→ 0"].map(|text| count(&labels, text));
    assert_eq!((labels.len(), counts), (30, [1, 2, 5, 1, 3]));
    let [caption, alt] = desk.described("tree --calls a.calls --highlight-repeats");
    assert!(
        caption.contains("Of 15 calls, 9 repeat an earlier one."),
        "{caption}"
    );
    assert!(alt.contains("fib(4) calls fib(3) and fib(2)."), "{alt}");
    assert!(desk.described("tree -n 3 --highlight-repeats")[0].contains("Of 7 calls, 1 repeats"));
}

#[test]
fn blank_depth_and_sums_work_on_a_log() {
    let desk = desk_with(&fib_log(5));
    assert_eq!(desk.labels("tree --calls a.calls --blank"), ["fib(5)"]);
    assert!(!desk.described("tree --calls a.calls --blank")[1].contains("15"));
    let folded = desk.labels("tree --calls a.calls --depth 1");
    assert_eq!(
        folded.join("|"),
        "fib(5)|→ 5|fib(4)|→ 3| +8 |fib(3)|→ 2| +4 "
    );
    assert!(
        desk.labels("tree --calls a.calls --sums")
            .join(" ")
            .ends_with("Calls 1 2 4 6 2 15")
    );
    assert_eq!(
        desk.ok("trace --calls a.calls --depth 1"),
        "fib(5)\n    fib(4) → 3 … 8 more calls\n    fib(3) → 2 … 4 more calls\n    returns 5\n"
    );
    desk.ok("frames --calls a.calls --depth 1 -o steps");
    assert_eq!(desk.files("steps").len(), 7);
}

#[test]
fn the_calls_that_are_drawn_and_the_counts_of_the_others_add_up() {
    let wide = format!(
        "call all()\n{}return\n",
        "call one()\ncall two()\nreturn\nreturn\n".repeat(300)
    );
    let chain = "call down()\n".repeat(90) + &"return\n".repeat(90);
    for (log, total) in [
        (fib_log(18), 8361),
        (wide, 601),
        (chain, 90),
        (fib_log(3).repeat(40), 200),
    ] {
        let labels = desk_with(&log).labels("tree --calls a.calls");
        let calls = |label: &String| match label.trim().strip_prefix('+') {
            Some(folded) => folded.replace(',', "").parse().unwrap(),
            None => usize::from(label.contains('(')),
        };
        assert_eq!(labels.iter().map(calls).sum::<usize>(), total, "{labels:?}");
    }
}

#[test]
fn a_stack_is_drawn_where_it_is_first_deepest_or_at_any_step() {
    let desk = desk_with(&fib_log(4));
    let stack = |flags: &str| {
        desk.labels(&format!("stack {flags} --hide headings"))
            .join("|")
    };
    assert_eq!(stack("--calls a.calls"), "fib(4)|fib(3)|fib(2)|fib(1)");
    assert_eq!(
        stack("--calls a.calls --steps 7"),
        "fib(4)|fib(3)|fib(2)|received 1|fib(0)|returns 0"
    );
    assert!(stack("-n 64 --steps 9223372036854775808").starts_with("hanoi(64, A, C, B)|1–63 to B"));
}

#[test]
fn calls_that_never_return_are_a_stack_overflow() {
    let desk = desk_with(&String::from_iter(
        (0..20_000).map(|n| format!("call f({n})\n")),
    ));
    let said = "Stack overflow: the log ends with 20,000 calls still open.";
    for command in ["stack", "tree", "trace"] {
        let labels = desk.labels(&format!("{command} --calls a.calls"));
        assert!(
            count(&labels, "f(0)") == 1 && count(&labels, said) == 1,
            "{labels:?}"
        );
    }
    let labels = desk.labels("stack --calls a.calls");
    assert!(count(&labels, "f(19999)") == 1 && count(&labels, "19,985 more calls") == 1);
    assert!(desk.described("animate --calls a.calls --duration 2s")[0].contains(said));
    desk.write("short.calls", "call f(1)\ncall f(0)\nreturn\n");
    assert!(desk.described("tree --calls short.calls")[0].contains("ends with 1 call still open"));
}

#[test]
fn an_illegal_move_ends_the_run_and_marks_its_call() {
    let desk = desk_with("");
    let ran = desk.run("frames --calls calls/buggy-hanoi.calls -o steps --describe");
    assert_eq!(ran.code, Some(1));
    let said = "Move 5 is illegal: disk 2 onto the smaller disk 1 on peg C. The call that makes it is hanoi(1, 'B', 'C', 'A').";
    assert!(
        ran.err.contains(said) && ran.out.contains(said),
        "{}",
        ran.err
    );
    let log = desk.text("calls/buggy-hanoi.calls");
    let last = log.lines().position(|line| line == "move B C").unwrap() + 1;
    assert_eq!(desk.files("steps").len(), last + 1);
    let labels = desk.labels("stack --calls calls/buggy-hanoi.calls --steps end");
    assert_eq!(labels[3..5], ["hanoi(1, 'B', 'C', 'A')", "illegal move"]);
    // Its moves alone would pass for those of two disks.
    assert_eq!(
        CallLog::parse(&log)
            .unwrap()
            .run()
            .unwrap()
            .board_at(0)
            .stack(0)
            .count(),
        3
    );
}

#[test]
fn moves_are_read_in_other_notations_and_other_uses_of_the_word_are_output() {
    let moves = |lines: &str| {
        let log = CallLog::parse(&format!("call f()\n{lines}return\n")).unwrap();
        log.run().map(hanoifig::Run::move_count)
    };
    assert_eq!(moves("MOVE a b\nMove count: 1\nmove a c\n"), Some(2));
    assert_eq!(moves("Move disk 1 from A to B\nmove A B\n"), Some(1));
    assert_eq!(
        moves("Move disk 1 from A to B\nMove disk 2 from A to C\n"),
        Some(2)
    );
    assert_eq!(moves("move left\nmove up\n"), None);
    let marked = |lines: &str| CallLog::mark_printed_moves(&format!("call f()\n{lines}")).unwrap();
    assert!(marked("1 -> 3\n1 -> 2\n3 -> 2\n").ends_with("3 -> 2\nmove 3 2\n"));
    for other in [
        "48 18\n18 12\n12 6\n6 0\n",
        "ab\nba\n",
        "00\n01\n10\n11\n",
        "3\n2\n1\nLiftoff!\n",
    ] {
        assert!(!marked(other).contains("move"), "{other}");
    }
}

#[test]
fn a_sentence_that_starts_like_an_event_is_output() {
    let desk =
        desk_with("call f(1)\nCall me later\nCALL f(0)\nReturn value: 1\nReturn 1\nreturn 2\n");
    let spelled_out = desk_with(
        "call f(1)\nprint Call me later\ncall f(0)\nprint Return value: 1\nreturn 1\nreturn 2\n",
    );
    assert_eq!(
        desk.ok("trace --calls a.calls"),
        spelled_out.ok("trace --calls a.calls")
    );
    desk.write("a.calls", "Call sort all items\nReturn all done\n");
    assert!(
        desk.ok("trace --calls a.calls")
            .starts_with("sort all items")
    );
}

#[test]
fn the_output_panel_shows_a_logs_lines_or_the_solvers_moves() {
    let desk = desk_with("call f()\nprint   indented\nplain words\nreturn\n");
    let frames = desk.made(
        "animate --calls a.calls --beside output --frames-per-move 1",
        "gif",
    );
    let mut screens = Gif::decode(&frames).screens;
    screens.dedup();
    assert_eq!(screens.len(), 3);
    let labels = desk.labels("board -n 3 --steps 2 --beside output");
    assert_eq!(
        labels[labels.len() - 2..],
        ["Move disk 1 from A to C", "Move disk 2 from A to B"]
    );
    assert_eq!(
        desk.ok("trace --calls a.calls"),
        "f()\n      indented\n    plain words\n"
    );
}

#[test]
fn a_log_as_it_is_really_saved_gives_the_same_picture() {
    let (log, desk) = (fib_log(4), Desk::new());
    let utf16 = format!("\u{feff}{log}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let picture = |bytes: Vec<u8>| {
        desk.write("a.calls", bytes);
        [
            desk.made("tree --calls a.calls", "svg"),
            desk.made("stack --calls a.calls --steps 7", "svg"),
        ]
    };
    let clean = picture(log.clone().into());
    for saved in [
        log.replace('\n', "\r\n").into(),
        log.replace('\n', "\r").into(),
        log.replace('\n', " \n\n\t\n  ").into(),
        log.replace("call ", "CALL\t")
            .replace("return ", "Return: ")
            .into(),
        format!("\u{feff}{}", log.trim_end()).into(),
        utf16,
    ] {
        assert!(picture(saved) == clean);
    }
    let mut piped = desk.command(PROGRAM, "tree --calls - -q -o piped.svg");
    let mut child = piped.stdin(Stdio::piped()).spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(log.as_bytes())
        .unwrap();
    assert!(child.wait().unwrap().success() && desk.bytes("piped.svg") == clean[0]);
}

#[test]
fn a_logs_text_is_never_mathematics_or_markup() {
    let desk = desk_with("call f($x^2$, <b>)\nreturn \u{1b}[1m$y$\n");
    assert_eq!(
        desk.labels("tree --calls a.calls"),
        ["f($x^2$, <b>)", "→  [1m$y$"]
    );
    desk.write(
        "figures.toml",
        "[[figure]]\ncommand = 'tree'\ncalls = 'a.calls'\noutput = 'a.pdf'",
    );
    desk.ok("build");
    assert!(desk.text("output/figures.tex").contains(r"f(\$x"));
}

#[test]
fn a_bad_log_is_refused_with_its_line() {
    let desk = desk_with("call f()\n\nline 5\nreturn\n");
    desk.write("extra.calls", "call f()\nreturn\n\nreturn 2\n");
    desk.write("none.calls", "A -> B\n");
    desk.write("zero.calls", "call f()\nline 0\n");
    desk.write("latin.calls", b"call f(\xe9)\n");
    desk.write(
        "name.calls",
        format!("call f\nmove a {}\n", "b".repeat(1 << 20)),
    );

    for (line, says) in [
        (
            "tree --calls extra.calls",
            "extra.calls: line 4: `return` has no call",
        ),
        (
            "animate --calls a.calls --code-file calls/fib.py",
            "line 3: `line 5` is beyond the listing",
        ),
        ("trace --calls none.calls", "has no call"),
        ("stack --calls zero.calls", "line 2: there is no `line 0`"),
        ("tree --calls latin.calls", "--encoding"),
        ("tree --calls name.calls", "the limit is 2,000"),
        ("animate --calls a.calls --beside code", "no listing"),
        ("animate --calls a.calls --beside graph", "the log has none"),
        ("tree --calls a.calls --symbolic", "cannot go with --calls"),
        ("stack --calls a.calls --steps 4", "the last is 3"),
    ] {
        desk.refused(line, &[says]);
    }
    assert!(
        desk.ok("trace --calls latin.calls --encoding windows-1252")
            .starts_with("f(é)")
    );
}

#[test]
fn moves_that_cannot_be_played_are_refused_with_a_hint_that_fits_a_log() {
    let twice = |wording: fn(&str) -> String| {
        let run = ["A B", "A C", "B C"].map(wording).concat();
        format!("call f()\n{run}return\n").repeat(2)
    };
    let plain = twice(|pegs| format!("move {pegs}\n"));
    let prose = twice(|pegs| format!("Move from {}\n", pegs.replace(' ', " to ")));
    for log in [plain, prose] {
        desk_with(&log).refused("stack --calls a.calls", &["several runs", "log one run"]);
    }
    let chess = String::from_iter((1..=8).map(|row| format!("move a{row} h{row}\n")));
    desk_with(&format!("call f()\n{chess}")).refused(
        "stack --calls a.calls",
        &["a.calls: 13 pegs", "put `print` before"],
    );
}

#[test]
fn a_log_is_read_at_its_limits_and_refused_just_past_them() {
    let deepest = "call f\n".repeat(500_000);
    let longest = format!("call f\n{}", "x\n".repeat(1_999_999));
    let largest = format!("call f\n{}", " ".repeat((128 << 20) - 7));
    for (mut log, limit) in [
        (deepest, "500,000"),
        (longest, "2,000,000"),
        (largest, "134,217,728"),
    ] {
        assert!(CallLog::parse(&log).is_ok(), "{limit}");
        log += "call g";
        let error = CallLog::parse(&log).unwrap_err();
        assert!(error.message().ends_with(limit), "{error}");
        assert!(error.hint().unwrap().contains("smaller input"), "{error}");
    }
}

/// Events in any order, of which most make sense.
fn random_log(random: &mut fastrand::Rng) -> String {
    let (mut log, mut open, eager) = (String::from("call start()\n"), 1, random.u8(3..7));
    for _ in 0..random.usize(..8).pow(3) {
        let text = ["", "7", "[1, 2]", "x, ", "汉诺塔", "a long name, "][random.usize(..6)]
            .repeat(random.usize(1..4).pow(2));
        let event = match random.u8(..12) {
            kind if kind < eager => format!("call f({text})"),
            ..9 if open > 0 => format!("return {text}"),
            9 if open > 0 => "raise ValueError".into(),
            10 if eager % 2 == 0 => {
                format!("move {} {}", random.char('A'..='C'), random.char('A'..='C'))
            }
            _ => format!("print {text}"),
        };
        open += i32::from(event.starts_with('c')) - i32::from(event.starts_with('r'));
        log += &(event + "\n");
    }
    log
}

#[test]
fn no_log_has_text_that_overlaps_or_is_clipped() {
    (0..u64::from(rounds() / 5))
        .into_par_iter()
        .for_each(|seed| {
            let mut random = fastrand::Rng::with_seed(seed);
            let log = CallLog::parse(&random_log(&mut random)).unwrap();
            let look = Look::new().language(LANGUAGES[random.usize(..5)]);
            let look = match random.u8(..4) {
                0 => look.width(Length::Pixels(1280)).height(Length::Pixels(720)),
                size => look.width(Length::millimetres(30.0 + 40.0 * f64::from(size))),
            };
            let tree = CallTree::of_log(&log)
                .sums(random.bool())
                .blank(random.u8(..4) == 0);
            let stack = CallStack::of_log(&log).steps([random.usize(..=log.last_step())]);
            let mut pictures = vec![
                tree.highlight_repeats(random.bool()).draw(&look),
                stack.draw(&look),
            ];
            // A trace that is too long for its page is refused.
            pictures.extend(Trace::of_log(&log).depth(2).draw(&look).map(Ok));
            for (index, picture) in pictures.into_iter().enumerate() {
                let warnings = picture
                    .map(|it| it.warnings())
                    .map_err(|error| error.to_string());
                assert_eq!(warnings, Ok(Vec::new()), "seed {seed}, figure {index}");
            }
        });
}

/// A sound log with a few words or lines put in or taken out.
fn damaged_log(random: &mut fastrand::Rng) -> String {
    const SCRAPS: &str = "| |\n|\r|:|_|\u{301}|\u{1b}[|\u{feff}|\u{50078}|甲|$|->|0|99999999999999999999|\ncall |\nreturn|\nraise |\nline |\nline 2\n|\nmove |\nmove A D\n|\nMove disk 1 from A to B\n|\nprint A -> C\n";
    let hanoi = fs::read_to_string(project("examples/calls/buggy-hanoi.calls")).unwrap();
    let sound = match random.u8(..3) {
        0 => random_log(random),
        1 => hanoi.replace("move ", "Move one from peg "),
        _ => hanoi,
    };
    let scraps = Vec::from_iter(SCRAPS.split('|'));
    let mut words = Vec::from_iter(sound.split_inclusive([' ', '\n']));
    for _ in 0..random.u8(1..6) {
        let start = random.usize(..=words.len());
        let end = words.len().min(start + random.usize(..3));
        words.splice(start..end, random.choice(&scraps).copied());
    }
    words.concat()
}

#[test]
fn a_damaged_log_is_drawn_or_refused_with_a_hint() {
    let rounds = u64::from(rounds() / 5);
    let drawn = (0..rounds).into_par_iter().filter(|&seed| {
        let text = damaged_log(&mut fastrand::Rng::with_seed(seed));
        let draw = || {
            let (log, look) = (CallLog::parse(&text)?, Look::new());
            CallLog::parse(&CallLog::mark_printed_moves(&text)?)?;
            CallTree::of_log(&log).draw(&look)?;
            CallStack::of_log(&log)
                .steps([log.last_step()])
                .draw(&look)?;
            Trace::of_log(&log).depth(1).draw(&look)?;
            let animation = Animation::of_log(&log).draw(&look)?;
            animation.frame_as_svg(animation.frame_count() - 1)
        };
        let result = std::panic::catch_unwind(draw).unwrap_or_else(|_| panic!("{text:?}"));
        if let Err(error) = &result {
            let hint = error.hint().unwrap_or_else(|| panic!("{text:?}: {error}"));
            assert!(
                !hint.contains("pattern") && !hint.contains("nth"),
                "{text:?}: {hint}"
            );
        }
        result.is_ok()
    });
    assert!((1..rounds).contains(&(drawn.count() as u64)));
}

#[test]
#[ignore = "needs a JDK, a C compiler and Node.js"]
fn the_manuals_java_c_and_javascript_print_the_same_log() {
    let (desk, manual) = (
        desk_with(""),
        fs::read_to_string(project("docs/recursion.md")).unwrap(),
    );
    desk.tool("cc", "-Wall -Werror calls/fib.c -o fib");
    let compiled = desk.path("fib");
    for (file, program, line) in [
        ("Fib.java", "java", "calls/Fib.java"),
        ("fib.c", compiled.to_str().unwrap(), ""),
        ("fib.js", "node", "calls/fib.js"),
    ] {
        assert_eq!(desk.tool(program, line), fib_log(5), "{file}");
        let source = desk.text(&format!("calls/{file}"));
        let prints = source
            .lines()
            .filter(|line| line.contains("print") || line.contains("log("));
        assert_eq!(
            prints.filter(|line| manual.contains(line.trim())).count(),
            2,
            "{file}"
        );
    }
}
