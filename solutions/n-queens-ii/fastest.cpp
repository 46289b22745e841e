// N-Queens II, the top rung: the same bitmask backtracking, taken as far as it goes. It rests on five ideas.
//
// 1. Start from the frame. Every solution has one queen on each of the board's four edges; call those queens its
//    frame. Turning or flipping the board maps frames to frames, and frames so related have equally many completions.
//    So complete only the smallest frame of each family and multiply by the family's size. That uses all eight
//    symmetries, and no finished board ever needs to be examined.
// 2. Fill the tightest rows first. Diagonals are numbered once for the whole board, where the textbook shifts its
//    masks from row to row, so rows can be filled in any order. Rows with few choices keep the tree narrow.
// 3. Look ahead. A board is dropped as soon as any of the next few rows has no safe square left.
// 4. Search in batches. Recursion spends its time on mispredicted branches. Here each depth keeps a pile of partial
//    boards, and one sweep places one more queen on each board of a batch. Every result is written, and a pile's end
//    moves only past those worth keeping, so no branch depends on a board. Deep piles are served first, which keeps
//    all of them small enough for the cache.
// 5. Use every lane and core. Without branches, a sweep handles 16 boards at a time with AVX-512, or 8 with AVX2.
//    Frames are independent of each other, so threads simply take the next one.
//
// Placing outer queens first, so as to break the symmetry, is an idea from the Q27 project (github.com/preusser/q27).

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <vector>

#if defined(__x86_64__)
#include <immintrin.h>
#endif
#if defined(__linux__)
#include <sched.h>
#endif

namespace queens {

enum class Path { kPortable, kAvx2, kAvx512 };

// The count for n = 19 overflows an int. Up to 18, the board inside the frame is at most 16 squares wide, so its
// columns fit 16 bits and its diagonals 32.
constexpr int kMaxN = 18;
constexpr int kMaxRows = kMaxN - 2;
constexpr int kColumnsShift = 16;
constexpr std::uint32_t kUntriedMask = 0xFFFF;

constexpr int kLookahead = 3;      // Rows tested after each queen. More cost as much as they prune.
constexpr int kBatch = 512;        // Boards per sweep.
constexpr int kMaxLanes = 16;      // Boards in the widest vector.
constexpr int kMinThreadedN = 13;  // Below this, starting a thread costs about as much as it saves.

// The edge queens: the columns of those in the top and bottom rows, the rows of those in the left and right columns.
// A queen in a corner serves two edges.
struct Frame {
    int top, bottom, left, right;

    Frame Mirrored(int n) const { return {n - 1 - top, n - 1 - bottom, right, left}; }
    Frame Transposed() const { return {left, right, top, bottom}; }
    int Rank() const { return ((top * kMaxN + bottom) * kMaxN + left) * kMaxN + right; }
};

// How many different frames the eight symmetries make of this one, or 0 if one of them is smaller and stands for it.
inline int FamilySize(const Frame& frame, int n) {
    int unchanged = 0;
    Frame image = frame;
    for (int step = 0; step < 8; ++step) {  // Alternating these two flips visits every symmetry once.
        image = step % 2 == 0 ? image.Mirrored(n) : image.Transposed();
        if (image.Rank() < frame.Rank()) return 0;
        if (image.Rank() == frame.Rank()) ++unchanged;
    }
    return 8 / unchanged;
}

// What a frame leaves of the inner board, which is the board without its edges. A set bit is a line with no queen.
struct Task {
    std::uint32_t rows, columns, rising, falling;
    int weight;
};

// Adds the frame's task, unless its queens attack each other.
inline void AddTask(const Frame& frame, int n, int weight, std::vector<Task>& tasks) {
    const int edge = n - 1;
    const int squares[4][2] = {{0, frame.top}, {edge, frame.bottom}, {frame.left, 0}, {frame.right, edge}};
    std::uint64_t rows = 0, columns = 0, rising = 0, falling = 0;
    for (const auto& [row, column] : squares) {
        rows |= 1ULL << row;
        columns |= 1ULL << column;
        rising |= 1ULL << (column + row);
        falling |= 1ULL << (column + edge - row);
    }
    // The queens are at peace when each has lines of its own. A corner queen is listed twice but is only one.
    const bool in_corner = frame.top == 0 && frame.left == 0;  // A smallest frame has no other corner.
    for (const std::uint64_t lines : {rows, columns, rising, falling}) {
        if (std::popcount(lines) != (in_corner ? 3 : 4)) return;
    }
    // The inner board starts one row and one column in, and so two diagonals in.
    const auto free_of = [](std::uint64_t taken, int skipped) { return static_cast<std::uint32_t>(~taken >> skipped); };
    const std::uint32_t inner = (1U << (n - 2)) - 1;
    tasks.push_back(
        {free_of(rows, 1) & inner, free_of(columns, 1) & inner, free_of(rising, 2), free_of(falling, 2), weight});
}

inline std::vector<Task> ListTasks(int n) {
    std::vector<Task> tasks;
    // In a smallest frame no queen is nearer to a corner than the top one, which bounds the loops.
    for (int top = 0; 2 * top < n; ++top) {
        for (int bottom = top + 1; bottom < n - top; ++bottom) {
            for (int left = top; left < n - top; ++left) {
                for (int right = top; right < n - top; ++right) {
                    const Frame frame{top, bottom, left, right};
                    if (const int weight = FamilySize(frame, n); weight > 0) AddTask(frame, n, weight, tasks);
                }
            }
        }
    }
    return tasks;
}

// An inner row, given as the shifts that line the diagonal masks up with its columns.
struct Row {
    std::uint32_t rising_shift, falling_shift;
};

// The partial boards of one depth, one array per field so that a vector loads the same field of adjacent boards.
// A pile is fed one batch at most, and only while it holds less than one; the slack takes whole-vector writes.
struct Pile {
    static constexpr int kCapacity = 2 * kBatch + kMaxLanes;

    // High half: the free columns. Low half: the safe squares of this depth's row yet to be tried, never none.
    alignas(64) std::uint32_t columns_and_untried[kCapacity];
    alignas(64) std::uint32_t rising[kCapacity];
    alignas(64) std::uint32_t falling[kCapacity];
    std::size_t size;
};

// A field of each of a vector's worth of boards (GCC and Clang apply C++ operators to such types lane by lane).
template <typename Vector>
struct Boards {
    Vector columns_and_untried, rising, falling;
};

// Each path supplies its Vector and one operation. Append writes the boards for which all `tests` are nonzero to the
// pile, side by side from index `at`, and returns how many those are. It may scribble on the rest of a vector's width.
struct Portable {
    using Vector = std::uint32_t;

    template <int kTests>
    static int Append(Pile& pile, std::size_t at, const Boards<Vector>& boards, const Vector (&tests)[kTests]) {
        int keep = 1;
#pragma GCC unroll 8
        for (const Vector& test : tests) keep &= static_cast<int>(test != 0);
        pile.columns_and_untried[at] = boards.columns_and_untried;
        pile.rising[at] = boards.rising;
        pile.falling[at] = boards.falling;
        return keep;
    }
};

#if defined(__x86_64__)
// AVX2 cannot compress a vector, but it can permute one: for each set of lanes to drop, this lists the others.
inline constexpr auto kLanesKept = [] {
    struct {
        alignas(32) std::uint32_t when_dropping[256][8];
    } table{};
    for (std::uint32_t dropped = 0; dropped < 256; ++dropped) {
        int kept = 0;
        for (std::uint32_t lane = 0; lane < 8; ++lane) {
            if ((dropped >> lane & 1) == 0) table.when_dropping[dropped][kept++] = lane;
        }
    }
    return table;
}();

struct Avx2 {
    using Vector = std::uint32_t __attribute__((vector_size(32)));

    [[gnu::target("avx2")]] static void Store(std::uint32_t* to, __m256i lanes, Vector field) {
        const __m256i packed = _mm256_permutevar8x32_epi32(reinterpret_cast<__m256i>(field), lanes);
        std::memcpy(to, &packed, sizeof packed);
    }

    template <int kTests>
    [[gnu::target("avx2")]] static int Append(Pile& pile, std::size_t at, const Boards<Vector>& boards,
                                              const Vector (&tests)[kTests]) {
        Vector least = tests[0];
#pragma GCC unroll 8
        for (const Vector& test : tests) least = test < least ? test : least;
        const unsigned dropped = _mm256_movemask_ps(reinterpret_cast<__m256>(least == 0));
        const __m256i lanes = _mm256_load_si256(reinterpret_cast<const __m256i*>(kLanesKept.when_dropping[dropped]));
        Store(pile.columns_and_untried + at, lanes, boards.columns_and_untried);
        Store(pile.rising + at, lanes, boards.rising);
        Store(pile.falling + at, lanes, boards.falling);
        return 8 - std::popcount(dropped);
    }
};

struct Avx512 {
    using Vector = std::uint32_t __attribute__((vector_size(64)));

    // Compressing straight to memory is very slow on some processors, and the zero-filling form waits on its
    // destination register on others. Compressing a register into itself avoids both.
    [[gnu::target("avx512f")]] static void Store(std::uint32_t* to, __mmask16 keep, Vector field) {
        const auto lanes = reinterpret_cast<__m512i>(field);
        _mm512_storeu_si512(to, _mm512_mask_compress_epi32(lanes, keep, lanes));
    }

    template <int kTests>
    [[gnu::target("avx512f")]] static int Append(Pile& pile, std::size_t at, const Boards<Vector>& boards,
                                                 const Vector (&tests)[kTests]) {
        __mmask16 keep = 0xFFFF;
#pragma GCC unroll 8
        for (const Vector& test : tests) {
            keep = _mm512_mask_test_epi32_mask(keep, reinterpret_cast<__m512i>(test), reinterpret_cast<__m512i>(test));
        }
        Store(pile.columns_and_untried + at, keep, boards.columns_and_untried);
        Store(pile.rising + at, keep, boards.rising);
        Store(pile.falling + at, keep, boards.falling);
        return std::popcount(static_cast<unsigned>(keep));
    }
};
#endif

// The heart of the search. Takes a batch off `pile` and puts a queen on each board's first untried square.
// The new boards go to `next` if they survive the lookahead; the old ones go back if they have more squares to try.
template <typename Lanes>
[[gnu::always_inline]] inline void Sweep(Pile& pile, Pile& next, const Row* rows_from_here) {
    using Vector = typename Lanes::Vector;
    constexpr std::size_t kLanes = sizeof(Vector) / 4;  // Of 32 bits each.

    // Local copies stay in registers, since the compiler can see that writing to a pile does not change them.
    Row rows[kLookahead + 1];
    std::memcpy(rows, rows_from_here, sizeof rows);
    const std::size_t end = pile.size;
    const std::size_t begin = end > kBatch ? end - kBatch : 0;
    std::size_t pile_size = begin;
    std::size_t next_size = next.size;

    // Pad the last vector with boards that have no columns and nothing to try: both tests below drop them.
    std::memset(pile.columns_and_untried + end, 0, sizeof(Vector));

    for (std::size_t at = begin; at < end; at += kLanes) {
        Boards<Vector> parents;
        std::memcpy(&parents.columns_and_untried, pile.columns_and_untried + at, sizeof(Vector));
        std::memcpy(&parents.rising, pile.rising + at, sizeof(Vector));
        std::memcpy(&parents.falling, pile.falling + at, sizeof(Vector));

        const Vector queen = parents.columns_and_untried & -parents.columns_and_untried;
        parents.columns_and_untried ^= queen;
        const Vector untried[1] = {parents.columns_and_untried & kUntriedMask};
        pile_size += Lanes::Append(pile, pile_size, parents, untried);

        const Vector columns = (parents.columns_and_untried >> kColumnsShift) ^ queen;
        const Vector rising = parents.rising ^ (queen << rows[0].rising_shift);
        const Vector falling = parents.falling ^ (queen << rows[0].falling_shift);
        Vector safe[kLookahead];
#pragma GCC unroll 8
        for (int ahead = 1; ahead <= kLookahead; ++ahead) {
            safe[ahead - 1] = columns & (rising >> rows[ahead].rising_shift) & (falling >> rows[ahead].falling_shift);
        }
        next_size += Lanes::Append(next, next_size, {columns << kColumnsShift | safe[0], rising, falling}, safe);
    }
    pile.size = pile_size;
    next.size = next_size;
}

// One copy of Sweep per instruction set. Only these use the set, so the file needs no special compiler flags.
using SweepFunction = void (*)(Pile&, Pile&, const Row*);

[[gnu::flatten]] inline void SweepPortable(Pile& pile, Pile& next, const Row* rows) {
    Sweep<Portable>(pile, next, rows);
}

#if defined(__x86_64__)
[[gnu::flatten, gnu::target("avx2")]] inline void SweepAvx2(Pile& pile, Pile& next, const Row* rows) {
    Sweep<Avx2>(pile, next, rows);
}

[[gnu::flatten, gnu::target("avx512f")]] inline void SweepAvx512(Pile& pile, Pile& next, const Row* rows) {
    Sweep<Avx512>(pile, next, rows);
}
#endif

// The path's sweep, or null if this processor cannot run it.
inline SweepFunction SweepFor(Path path) {
#if defined(__x86_64__)
    if (path == Path::kAvx512 && __builtin_cpu_supports("avx512f")) return SweepAvx512;
    if (path == Path::kAvx2 && __builtin_cpu_supports("avx2")) return SweepAvx2;
#endif
    return path == Path::kPortable ? SweepPortable : nullptr;
}

// Counts the ways to complete a frame. Each thread has one of these.
class Searcher {
public:
    Searcher(int n, SweepFunction sweep) : width_(n - 2), sweep_(sweep), piles_(new Pile[n - 2]()) {}

    std::uint64_t CountCompletions(const Task& task) {
        if (task.rows == 0) return 1;
        OrderRows(task);
        const std::uint32_t first_squares = SafeSquares(task, rows_[0]);
        if (first_squares == 0) return 0;

        Pile& root = piles_[0];
        root.columns_and_untried[0] = task.columns << kColumnsShift | first_squares;
        root.rising[0] = task.rising;
        root.falling[0] = task.falling;
        root.size = 1;

        // Full batches are the efficient ones, so a pile is scraped clean only once nothing above can refill it.
        std::uint64_t found = 0;
        for (int depth = 0; depth <= last_depth_; ++depth) found += SweepUntilBelow(1, depth);
        return found;
    }

private:
    static std::uint32_t SafeSquares(const Task& task, Row row) {
        return task.columns & (task.rising >> row.rising_shift) & (task.falling >> row.falling_shift);
    }

    // Fewest safe squares first. Among near equals prefer central rows, whose queens attack the most squares.
    void OrderRows(const Task& task) {
        int looseness[kMaxRows];
        int count = 0;
        for (int index = 0; index < width_; ++index) {
            if ((task.rows >> index & 1) == 0) continue;
            const int from_bottom = width_ - 1 - index;
            const Row row{static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(from_bottom)};
            looseness[index] = 2 * std::popcount(SafeSquares(task, row)) + std::max(index, from_bottom);
            rows_[count++] = row;
        }
        std::sort(rows_, rows_ + count,
                  [&](Row a, Row b) { return looseness[a.rising_shift] < looseness[b.rising_shift]; });
        last_depth_ = count - 1;
        std::fill_n(rows_ + count, kLookahead, rows_[last_depth_]);  // Looking past the end tests the last row again.
    }

    // Sweeps the pile at `depth` until it holds fewer than `limit` boards. Returns the solutions found on the way.
    std::uint64_t SweepUntilBelow(std::size_t limit, int depth) {
        Pile& pile = piles_[depth];
        std::uint64_t found = 0;
        if (depth == last_depth_) {  // One column is left and its square is safe: every board here is a solution.
            found = pile.size;
            pile.size = 0;
        }
        while (pile.size >= limit) {
            Pile& next = piles_[depth + 1];
            sweep_(pile, next, rows_ + depth);
            if (next.size >= kBatch) found += SweepUntilBelow(kBatch, depth + 1);
        }
        return found;
    }

    int width_;
    SweepFunction sweep_;
    std::unique_ptr<Pile[]> piles_;
    Row rows_[kMaxRows + kLookahead] = {};
    int last_depth_ = 0;
};

inline bool IsSupported(Path path) { return SweepFor(path) != nullptr; }

inline Path BestPath() {
    if (IsSupported(Path::kAvx512)) return Path::kAvx512;
    return IsSupported(Path::kAvx2) ? Path::kAvx2 : Path::kPortable;
}

// The cores this process may run on, which can be fewer than the machine has.
inline int UsableCores() {
#if defined(__linux__)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

// The number of solutions for n, found by `path` on up to `threads` threads, of which the caller's is one.
inline std::uint64_t Count(int n, Path path, int threads) {
    const SweepFunction sweep = SweepFor(path);
    if (n < 1 || n > kMaxN) throw std::invalid_argument("n must be from 1 to 18");
    if (sweep == nullptr) throw std::invalid_argument("this processor cannot run the chosen path");
    if (threads < 1) throw std::invalid_argument("at least one thread is needed");
    if (n == 1) return 1;  // The one queen is on all four edges at once.

    const std::vector<Task> tasks = ListTasks(n);
    std::atomic<std::size_t> next_task{0};
    std::atomic<std::uint64_t> total{0};
    const auto work = [&] {
        Searcher searcher(n, sweep);
        std::uint64_t found = 0;
        for (std::size_t index = next_task++; index < tasks.size(); index = next_task++) {
            found += tasks[index].weight * searcher.CountCompletions(tasks[index]);
        }
        total += found;
    };

    std::vector<std::thread> helpers;
    try {
        for (int started = 1; started < threads; ++started) helpers.emplace_back(work);
    } catch (const std::system_error&) {
        // A judge may forbid more threads. Those already running share all the tasks between them.
    }
    work();
    for (std::thread& helper : helpers) helper.join();
    return total;
}

}  // namespace queens

class Solution {
public:
    int totalNQueens(int n) {
        const int threads = n >= queens::kMinThreadedN ? queens::UsableCores() : 1;
        return static_cast<int>(queens::Count(n, queens::BestPath(), threads));
    }
};
