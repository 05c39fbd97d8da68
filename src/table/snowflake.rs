//! The table of the Koch snowflake's measures.

use super::{Cell, Column, Table};
use crate::digits::fixed;
use crate::error::Result;
use crate::fractal::koch;
use crate::limits;
use crate::numbers::Numbers;
use crate::style::{Words, say};

pub(crate) fn snowflake(words: &Words, levels: &Numbers) -> Result<Table<'static>> {
    limits::KOCH_TABLED.check(levels.last())?;
    let caption = words.sentences([
        say!(words, "koch-table", numbers = words.numbers(levels), n = levels.count()),
        say!(words, "koch-relative"),
    ]);
    let (levels, format) = (levels.to_vec(), words.format().clone());
    let rounded = [say!(words, "perimeter-title"), say!(words, "area-title")]
        .map(|measure| say!(words, "decimal-title", measure = measure));
    let columns = [
        ("level", say!(words, "level-title")),
        ("edges", say!(words, "edges-title")),
        ("perimeter_ratio", say!(words, "perimeter-title")),
        ("perimeter_decimal", rounded[0].clone()),
        ("area_ratio", say!(words, "area-title")),
        ("area_decimal", rounded[1].clone()),
    ];
    Ok(Table {
        columns: columns.into_iter().map(|(key, title)| Column::numbers(key, title)).collect(),
        rows: levels.len(),
        note: None,
        caption,
        row: Box::new(move |row| {
            let level = levels[row];
            let ratios = [koch::perimeter(level), koch::area(level)].into_iter();
            let ratios = ratios.flat_map(|ratio| {
                let rounded = fixed(&ratio.above, &ratio.below, 4);
                [Cell::text(&ratio), Cell::new(format.decimal(&rounded), rounded)]
            });
            [Cell::small(level, &format), Cell::large(&koch::edges(level), &format)]
                .into_iter()
                .chain(ratios)
                .collect()
        }),
    })
}
