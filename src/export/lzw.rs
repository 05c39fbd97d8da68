//! GIF's LZW, able to jump over a run of index 0.
//!
//! A frame in which one disk crosses the board is a large rectangle that is nearly all transparent.
//! A general encoder visits each of those pixels; this one takes the run as a length. The
//! benchmark measures it against the gif crate's encoder.

const MOST_CODES: usize = 1 << 12;

pub(crate) struct Lzw {
    /// The code for a code's string and one more index, at `code << 8 | index`; 0 where there is none.
    longer: Vec<u16>,
    /// The places in `longer` that are set.
    used: Vec<u32>,
    /// The code for a run of n + 1 zeros.
    zero_runs: Vec<u16>,
    /// The string read and not yet written, and its length if it is all zeros.
    current: Option<u16>,
    current_zeros: Option<usize>,
    index_bits: u32,
    code_bits: u32,
    pending: u64,
    pending_bits: u32,
    bytes: Vec<u8>,
}

impl Lzw {
    pub fn new() -> Self {
        Self {
            longer: vec![0; MOST_CODES << 8],
            used: Vec::new(),
            zero_runs: Vec::new(),
            current: None,
            current_zeros: None,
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
        self.bytes = vec![self.index_bits as u8];
        self.clear();
    }

    pub fn push(&mut self, indices: &[u8]) {
        for &index in indices {
            let Some(code) = self.current else {
                self.restart(index);
                continue;
            };
            match self.longer[usize::from(code) << 8 | usize::from(index)] {
                0 => self.extend_table(code, index),
                longer => {
                    self.current = Some(longer);
                    self.current_zeros = self.current_zeros.filter(|_| index == 0).map(|zeros| zeros + 1);
                }
            }
        }
    }

    /// The same as pushing `count` zeros.
    pub fn push_zeros(&mut self, mut count: usize) {
        while count > 0 {
            match self.current_zeros {
                Some(zeros) if zeros < self.zero_runs.len() => {
                    let reached = (zeros + count).min(self.zero_runs.len());
                    count -= reached - zeros;
                    self.current = Some(self.zero_runs[reached - 1]);
                    self.current_zeros = Some(reached);
                }
                _ => {
                    self.push(&[0]);
                    count -= 1;
                }
            }
        }
    }

    /// Ends the frame, and gives its minimum code size followed by its codes.
    pub fn finish(&mut self) -> Vec<u8> {
        if let Some(code) = self.current.take() {
            self.write(code);
            // The decoder adds an entry for this code too, and may widen before the end code.
            self.widen_for(self.next_code());
        }
        self.current_zeros = None;
        self.write((1 << self.index_bits) + 1);
        self.bytes.extend_from_slice(&self.pending.to_le_bytes()[..self.pending_bits.div_ceil(8) as usize]);
        (self.pending, self.pending_bits) = (0, 0);
        std::mem::take(&mut self.bytes)
    }

    fn next_code(&self) -> usize {
        (1 << self.index_bits) + 2 + self.used.len()
    }

    /// Writes the current string, learns it with `index` added, and starts again from `index`.
    fn extend_table(&mut self, code: u16, index: u8) {
        self.write(code);
        let next = self.next_code();
        if next == MOST_CODES {
            self.clear();
        } else {
            let place = usize::from(code) << 8 | usize::from(index);
            self.longer[place] = next as u16;
            self.used.push(place as u32);
            if index == 0 && self.current_zeros.is_some() {
                self.zero_runs.push(next as u16);
            }
            self.widen_for(next);
        }
        self.restart(index);
    }

    fn widen_for(&mut self, code: usize) {
        if code == 1 << self.code_bits && code < MOST_CODES {
            self.code_bits += 1;
        }
    }

    fn restart(&mut self, index: u8) {
        self.current = Some(u16::from(index));
        self.current_zeros = (index == 0).then_some(1);
    }

    fn clear(&mut self) {
        self.write(1 << self.index_bits);
        self.code_bits = self.index_bits + 1;
        for place in self.used.drain(..) {
            self.longer[place as usize] = 0;
        }
        self.zero_runs.clear();
        self.zero_runs.push(0);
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
