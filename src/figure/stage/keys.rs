//! An open call as the bits of a key, so that a piece can be drawn from its key alone.

use crate::hanoi::{At, Call, Open};

/// The bits that [`of_open`] uses, from the lowest. A panel may have the others.
pub(super) const USED: u32 = 41;

pub(super) fn of_open(Open { call, at }: &Open) -> u64 {
    let at = match *at {
        At::Entered => 0,
        At::Doing(index) => 8 + index,
        At::Back(index) => 16 + index,
    };
    let fields =
        [(at, 5), (call.spare.into(), 12), (call.to, 4), (call.from, 4), (call.disks, 8), (call.first, 8)];
    fields.into_iter().fold(0, |key, (value, bits)| key << bits | value as u64)
}

pub(super) fn open(mut key: u64) -> Open {
    let mut take = |bits: u32| {
        let value = key & ((1 << bits) - 1);
        key >>= bits;
        value as usize
    };
    let call = Call { first: take(8), disks: take(8), from: take(4), to: take(4), spare: take(12) as u16 };
    let at = match take(5) {
        0 => At::Entered,
        at @ ..16 => At::Doing(at - 8),
        at => At::Back(at - 16),
    };
    Open { call, at }
}
