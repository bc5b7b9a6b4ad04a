// Several steps in one dispatch. A workgroup takes a tile of WIDTH × HEIGHT cells, and each of its
// threads keeps a strip of STRIP cells, one above another. solvers/surface/kernels/fused.ts declares those three.
//
// Each half of a step invalidates one more ring of the tile, since the cells beyond it are unknown. So
// only the core, inside a halo of two cells a step, is written back, and the halos overlap. The
// result goes to a second buffer, since other workgroups may not yet have read their halos.
//
// kernels/fused.ts writes out each loop over `k` in full. A compiler that left it as a loop would keep
// `strip` in slow memory, and not in registers. So the body of such a loop may hold no braces.
#include step.wgsl;

struct Launch {
  steps: i32,
  // Cells from a tile's edge to its core: at least twice the steps.
  halo: i32,
}

struct Tile {
  // The column and row of its bottom left cell, which may lie off the grid.
  corner: vec2i,
  // Not zero if every cell is interior.
  open: i32,
}

// Height and velocity.
@group(0) @binding(7) var<storage> before: array<vec2f>;
@group(0) @binding(8) var<storage, read_write> after: array<vec2f>;
@group(0) @binding(9) var<storage> tiles: array<Tile>;
@group(0) @binding(10) var<uniform> launch: Launch;

// The values that threads share. They start as zero, which is right for a strip that is skipped
// because it is all outside.
// Threads that run together lie along a row, so they reach different banks of this memory.
alias Plane = array<array<f32, WIDTH>, HEIGHT>;
var<workgroup> heights: Plane;
var<workgroup> heads: Plane;
var<workgroup> rates: Plane;
var<workgroup> velocities: Plane;

struct Own {
  cell: f32,
  friction: f32,
  state: vec2f,
  divisor: f32,
}

var<private> strip: array<Own, STRIP>;
// The strip's lowest cell: in the tile, and on the grid.
var<private> foot: vec2u;
var<private> place: vec2i;

// Cells from `first` to `last`: how far the nearest lies from the core.
fn gapToCore(first: vec2u, last: vec2u) -> i32 {
  let gap = max(launch.halo - vec2i(last), vec2i(first) + launch.halo + 1 - vec2i(WIDTH, HEIGHT));
  return max(max(gap.x, gap.y), 0);
}

fn indexOf(k: u32) -> i32 {
  return (place.y + i32(k)) * grid.columns + place.x;
}

fn isOnGrid(k: u32) -> bool {
  return all(vec2u(place + vec2i(0, i32(k))) < vec2u(vec2i(grid.columns, grid.rows)));
}

// Whether the cell is this thread's to report.
fn isKept(k: u32) -> bool {
  return isOnGrid(k) && gapToCore(foot + vec2u(0, k), foot + vec2u(0, k)) == 0;
}

// It has no branch, so that a strip's reads can all be under way at once.
fn fetch(k: u32) -> Own {
  // The grid's first cell is always outside.
  let i = select(0, indexOf(k), isOnGrid(k));
  return Own(cells[i], 0.0, before[i], 0.0);
}

fn load() {
  for (var k = 0u; k < STRIP; k++) {
    strip[k] = fetch(k);
  }
  for (var k = 0u; k < STRIP; k++) {
    strip[k].friction = frictionOf(strip[k].cell);
    heights[foot.y + k][foot.x] = strip[k].state.x;
  }
}

fn isOutside() -> bool {
  var outside = true;
  for (var k = 0u; k < STRIP; k++) {
    outside &= strip[k].cell == OUTSIDE;
  }
  return outside;
}

fn store(k: u32) {
  if (isKept(k)) {
    after[indexOf(k)] = strip[k].state;
  }
}

// Past the tile's edge these give the edge again. That is wrong, but only in the invalid ring.
fn west() -> u32 {
  return max(foot.x, 1u) - 1u;
}

fn east() -> u32 {
  return min(foot.x + 1u, WIDTH - 1u);
}

fn rowBelow() -> u32 {
  return max(foot.y, 1u) - 1u;
}

fn rowAbove(k: u32) -> u32 {
  return min(foot.y + k + 1u, HEIGHT - 1u);
}

fn linksIn(open: bool, k: u32) -> Links {
  if (open) {
    return WHOLE_LINKS;
  }
  return linksOf(strip[k].cell);
}

// West, middle and east.
fn heightsIn(row: u32) -> vec3f {
  return vec3f(heights[row][west()], heights[row][foot.x], heights[row][east()]);
}

// Reads `heights`, and writes the other three planes. The stencil slides up the strip, reading one
// new row for each cell.
fn slopes(n: i32, open: bool) {
  var south = heightsIn(rowBelow());
  var level = heightsIn(foot.y);
  for (var k = 0u; k < STRIP; k++) {
    let north = heightsIn(rowAbove(k));
    let around = Around(vec4f(level.zx, north.y, south.y), vec4f(north.zx, south.zx));
    let between = slopeHalf(n, linksIn(open, k), strip[k].friction, strip[k].state, around);
    strip[k].divisor = between.divisor;
    heads[foot.y + k][foot.x] = between.head;
    rates[foot.y + k][foot.x] = between.rate;
    velocities[foot.y + k][foot.x] = between.velocity;
    south = level;
    level = north;
  }
}

// Adds to the thread's own `heads`.
fn press(n: i32) {
  for (var row = 0u; row < STRIP; row++) {
    heads[foot.y + row][foot.x] += fingerHead(n, vec2f(place) + vec2f(0.0, f32(row)));
  }
}

struct Row {
  west: Between,
  middle: Between,
  east: Between,
}

fn betweenAt(row: u32, column: u32) -> Between {
  return Between(heads[row][column], rates[row][column], velocities[row][column], 0.0);
}

fn betweenIn(row: u32) -> Row {
  return Row(betweenAt(row, west()), betweenAt(row, foot.x), betweenAt(row, east()));
}

// Reads those three planes, and writes `heights`.
fn updates(n: i32, open: bool) {
  var south = betweenIn(rowBelow());
  var level = betweenIn(foot.y);
  for (var k = 0u; k < STRIP; k++) {
    let north = betweenIn(rowAbove(k));
    let here = Between(level.middle.head, level.middle.rate, strip[k].state.y, strip[k].divisor);
    let pushes = Around(
      vec4f(push(here, level.east), push(here, level.west), push(here, north.middle), push(here, south.middle)),
      vec4f(push(here, north.east), push(here, north.west), push(here, south.east), push(here, south.west)),
    );
    let next = updateHalf(n, indexOf(k), linksIn(open, k), strip[k].state.x, here, pushes);
    strip[k].state = next;
    heights[foot.y + k][foot.x] = next.x;
    south = level;
    level = north;
  }
}

// Reads the thread's own `heights`.
fn probe(n: i32) {
  let further = u32(steps[n].probeCell - indexOf(0));
  let columns = u32(grid.columns);
  if (further < STRIP * columns) {
    let row = further / columns;
    if (further == row * columns && isKept(row)) {
      samples[steps[n].probeSlot] = heights[foot.y + row][foot.x];
    }
  }
}

@compute @workgroup_size(WIDTH, HEIGHT / STRIP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) thread: vec3u) {
  let tile = tiles[group.x];
  foot = vec2u(thread.x, thread.y * STRIP);
  place = tile.corner + vec2i(foot);
  load();
  let busy = !isOutside();
  let gap = gapToCore(foot, foot + vec2u(0, STRIP - 1));

  // No barrier is inside a branch, and the count is a uniform, so every thread meets each barrier.
  for (var n = 0; n < launch.steps; n++) {
    // The cells that can still affect the core lie this near it, once this step is over.
    let needed = 2 * (launch.steps - n - 1);

    // All `heights` are written before any is read. And all have finished reading the last step's
    // other planes before any is overwritten.
    workgroupBarrier();
    // Each call is written twice, so that an open tile gets code with constant weights.
    if (busy && gap <= needed + 1) {
      if (tile.open != 0) {
        slopes(n, true);
      } else {
        slopes(n, false);
      }
      if (steps[n].fingerCount > 0) {
        press(n);
      }
    }

    // The other planes are all written before any is read. And all have finished reading `heights`
    // before any is overwritten.
    workgroupBarrier();
    if (busy && gap <= needed) {
      if (tile.open != 0) {
        updates(n, true);
      } else {
        updates(n, false);
      }
      probe(n);
    }
  }

  // This needs no barrier, since it reads only what the thread holds.
  for (var k = 0u; k < STRIP; k++) {
    store(k);
  }
}
