#include "common/games/crossing/rules/route.hpp"

#include <queue>
#include <unordered_set>

namespace hopline::crossing {
namespace {

constexpr Tick wait_ticks = 4;
// Bounds the time that a server's bot can take from a tick.
constexpr std::size_t most_nodes = 3000;

// A best-first search over sitting frogs and ticks.
class Search {
 public:
  Search(const Course& course, int goal, Tick rest) : course_(course), goal_(goal), rest_(rest) {}

  std::vector<Move> run(const Frog& frog, Tick now) {
    add({frog, now, 0, {}});
    while (!open_.empty() && nodes_.size() < most_nodes) {
      const std::size_t index = open_.top().second;
      open_.pop();
      if (nodes_[index].frog.spot.row == goal_) return moves_to(index);
      for (const Direction direction :
           {Direction::up, Direction::none, Direction::left, Direction::right, Direction::down}) {
        try_move(index, direction);
      }
    }
    return {};
  }

 private:
  struct Node {
    Frog frog;
    Tick tick = 0;
    std::size_t parent = 0;
    Move move;
    int detours = 0;
  };

  void try_move(std::size_t parent, Direction direction) {
    const Node& from = nodes_[parent];
    const bool waits = direction == Direction::none;
    const int detours = from.detours + (waits || direction == Direction::up ? 0 : 1);
    Node node{from.frog, from.tick, parent, {from.tick, from.frog.spot, direction}, detours};
    SeatInput input = waits ? SeatInput{} : tap(button_for(direction));
    for (Tick left = waits ? wait_ticks : hop_ticks + rest_; left > 0; --left) {
      if (advance(node.frog, course_, std::exchange(input, {}), ++node.tick) == Event::died) return;
    }
    add(node);
  }

  // Rows still to go weigh double: the route need not be the quickest, and the search is far shorter.
  void add(const Node& node) {
    const Spot spot = node.frog.spot;
    const std::int64_t place = std::int64_t{spot.row} * 2 * board_width + spot.x + cell;
    if (!seen_.insert(place * last_tick + node.tick).second) return;
    open_.emplace(node.tick + (2 * (goal_ - spot.row) + node.detours) * (hop_ticks + rest_), nodes_.size());
    nodes_.push_back(node);
  }

  std::vector<Move> moves_to(std::size_t index) const {
    std::vector<Move> moves;
    for (; index != 0; index = nodes_[index].parent) moves.push_back(nodes_[index].move);
    return moves;
  }

  using Ranked = std::pair<int, std::size_t>;

  const Course& course_;
  int goal_;
  Tick rest_;
  std::vector<Node> nodes_;
  std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> open_;
  std::unordered_set<std::int64_t> seen_;
};

}  // namespace

std::vector<Move> find_route(const Course& course, const Frog& frog, Tick now, Tick rest) {
  return Search(course, frog.spot.row < middle_row ? middle_row : goal_row, rest).run(frog, now);
}

}  // namespace hopline::crossing
