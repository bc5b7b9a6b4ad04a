// Fourier transforms in workgroup memory. Each function is for all of a workgroup's threads at once.
#include bindings.wgsl;

var<workgroup> lines: array<vec2f, LINES * SIZE>;

// Where value n of a line goes before a transform. For the inverse, put it at −n.
fn slot(line: i32, n: i32) -> i32 {
  return line * SIZE + i32(reverseBits(u32(n)) >> (countLeadingZeros(u32(SIZE)) + 1u));
}

// Value n of a line, after a transform.
fn lineValue(line: i32, n: i32) -> vec2f {
  return lines[line * SIZE + (n & (SIZE - 1))];
}

// The first `count` lines share each barrier.
fn transform(thread: i32, count: i32) {
  for (var half = 1; half < SIZE; half *= 2) {
    workgroupBarrier();
    let k = thread & (half - 1);
    let twiddle = twiddles[k * (128 / half)];
    for (var line = 0; line < count; line++) {
      let at = line * SIZE + 2 * thread - k;
      let near = lines[at];
      let far = twiddle.x * lines[at + half] + twiddle.y * timesI(lines[at + half]);
      lines[at] = near + far;
      lines[at + half] = near - far;
    }
  }
  workgroupBarrier();
}

fn loadColumn(thread: i32, line: i32, sheet: i32, i: i32) {
  for (var row = thread; row < SIZE; row += THREADS) {
    lines[slot(line, row)] = sheets[inSheet(sheet, row, i)];
  }
}

fn storeColumn(thread: i32, sheet: i32, i: i32) {
  for (var row = thread; row < SIZE; row += THREADS) {
    sheets[inSheet(sheet, row, i)] = lineValue(0, row);
  }
}

// A row of this sheet and of the next, as a + ib, with their mirrors. The rest of the line is still zero.
fn loadRows(thread: i32, line: i32, sheet: i32, row: i32) {
  if (thread > reach()) {
    return;
  }
  let a = sheets[inSheet(sheet, row, thread)];
  let b = sheets[inSheet(sheet + 1, row, thread)];
  lines[slot(line, -thread)] = a + timesI(b);
  lines[slot(line, thread)] = select(vec2f(a.x + b.y, b.x - a.y), 2.0 * vec2f(a.x, b.x), thread == 0);
}

// Splits a transformed line into a row of this sheet and a row of the next.
fn storeRows(thread: i32, line: i32, sheet: i32, row: i32) {
  if (thread > reach()) {
    return;
  }
  let own = lineValue(line, thread) * (0.5 / f32(SIZE * SIZE));
  let mirror = lineValue(line, -thread) * (0.5 / f32(SIZE * SIZE));
  sheets[inSheet(sheet, row, thread)] = vec2f(own.x + mirror.x, own.y - mirror.y);
  sheets[inSheet(sheet + 1, row, thread)] = vec2f(own.y + mirror.y, mirror.x - own.x);
}
