//! GIF's LZW, fed with runs of one index.
//!
//! A frame is flat colour, and one in which a disk crosses the board is a large rectangle that is
//! nearly all transparent. A general encoder visits each of those pixels; this one jumps along a
//! run. The benchmark measures it against the gif crate's encoder.

const MOST_CODES: usize = 1 << 12;

pub(crate) struct Lzw {
    /// The code for a code's string and one more index, by [`Lzw::place`]; 0 where there is none.
    longer: Vec<u16>,
    /// The places in `longer` that are set.
    used: Vec<u32>,
    /// For each index, the codes for runs of it that are two long, three long and so on.
    runs: Vec<Vec<u16>>,
    /// The string read and not yet written, and its index and length if it is a run.
    current: Option<u16>,
    current_run: Option<(u8, usize)>,
    index_bits: u32,
    code_bits: u32,
    pending: u64,
    pending_bits: u32,
    bytes: Vec<u8>,
}

impl Lzw {
    pub fn new() -> Self {
        Self {
            longer: Vec::with_capacity(MOST_CODES << 8),
            used: Vec::new(),
            runs: vec![Vec::new(); 256],
            current: None,
            current_run: None,
            index_bits: 0,
            code_bits: 0,
            pending: 0,
            pending_bits: 0,
            bytes: Vec::new(),
        }
    }

    /// Starts a frame in which no index is above `highest`.
    pub fn begin(&mut self, highest: u8) {
        self.index_bits = (u8::BITS - highest.leading_zeros()).max(2);
        self.code_bits = self.index_bits + 1;
        self.make_room(1 << self.index_bits);
        self.bytes = vec![self.index_bits as u8];
        self.clear();
    }

    /// Adds `count` pixels of one index.
    pub fn push(&mut self, index: u8, mut count: usize) {
        while count > 0 {
            let known = &self.runs[usize::from(index)];
            let run = self.current_run.filter(|run| run.0 == index).map(|run| run.1);
            if let Some(length) = run.filter(|&length| length <= known.len()) {
                let reached = (length + count).min(known.len() + 1);
                count -= reached - length;
                (self.current, self.current_run) = (Some(known[reached - 2]), Some((index, reached)));
                continue;
            }
            count -= 1;
            match self.current.map(|code| (code, self.longer[self.place(code, index)])) {
                None => self.restart(index),
                Some((code, 0)) => self.extend_table(code, index, run.is_some()),
                Some((_, longer)) => (self.current, self.current_run) = (Some(longer), None),
            }
        }
    }

    fn place(&self, code: u16, index: u8) -> usize {
        usize::from(code) << self.index_bits | usize::from(index)
    }

    /// Ends the frame, and gives its minimum code size followed by its codes.
    pub fn finish(&mut self) -> Vec<u8> {
        if let Some(code) = self.current.take() {
            self.write(code);
            // The decoder adds an entry for this code too, and may widen before the end code.
            self.widen_for(self.next_code());
        }
        self.current_run = None;
        self.write((1 << self.index_bits) + 1);
        self.bytes.extend_from_slice(&self.pending.to_le_bytes()[..self.pending_bits.div_ceil(8) as usize]);
        (self.pending, self.pending_bits) = (0, 0);
        std::mem::take(&mut self.bytes)
    }

    fn next_code(&self) -> usize {
        (1 << self.index_bits) + 2 + self.used.len()
    }

    /// Writes the current string, learns it with `index` added, and starts again from `index`.
    fn extend_table(&mut self, code: u16, index: u8, is_run: bool) {
        self.write(code);
        let next = self.next_code();
        if next == MOST_CODES {
            self.clear();
        } else {
            let place = self.place(code, index);
            self.longer[place] = next as u16;
            self.used.push(place as u32);
            if is_run {
                self.runs[usize::from(index)].push(next as u16);
            }
            self.make_room(next);
            self.widen_for(next);
        }
        self.restart(index);
    }

    /// Most frames use few codes, so the table's memory is touched only as far as they reach.
    fn make_room(&mut self, code: usize) {
        if self.longer.len() <= code << self.index_bits {
            self.longer.resize((code + 1) << self.index_bits, 0);
        }
    }

    fn widen_for(&mut self, code: usize) {
        if code == 1 << self.code_bits && code < MOST_CODES {
            self.code_bits += 1;
        }
    }

    fn restart(&mut self, index: u8) {
        self.current = Some(u16::from(index));
        self.current_run = Some((index, 1));
    }

    fn clear(&mut self) {
        self.write(1 << self.index_bits);
        self.code_bits = self.index_bits + 1;
        for place in self.used.drain(..) {
            self.longer[place as usize] = 0;
        }
        self.runs.iter_mut().for_each(Vec::clear);
    }

    fn write(&mut self, code: u16) {
        self.pending |= u64::from(code) << self.pending_bits;
        self.pending_bits += self.code_bits;
        if self.pending_bits >= 32 {
            self.bytes.extend_from_slice(&(self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.pending_bits -= 32;
        }
    }
}
