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
        say!(words.koch_table, words.numbers(levels), levels.count()),
        words.koch_relative.into(),
    ]);
    let levels = levels.to_vec();
    let rounded = [words.perimeter_title, words.area_title].map(|measure| say!(words.decimal_title, measure));
    let columns = [
        ("level", words.level_title),
        ("edges", words.edges_title),
        ("perimeter_ratio", words.perimeter_title),
        ("perimeter_decimal", &rounded[0]),
        ("area_ratio", words.area_title),
        ("area_decimal", &rounded[1]),
    ];
    Ok(Table {
        columns: columns.into_iter().map(|(key, title)| Column::numbers(key, title)).collect(),
        rows: levels.len(),
        note: None,
        caption,
        row: Box::new(move |row| {
            let level = levels[row];
            let ratios = [koch::perimeter(level), koch::area(level)].into_iter();
            let ratios = ratios
                .flat_map(|ratio| [Cell::text(&ratio), Cell::text(fixed(&ratio.above, &ratio.below, 4))]);
            [Cell::small(level), Cell::large(&koch::edges(level))].into_iter().chain(ratios).collect()
        }),
    })
}
