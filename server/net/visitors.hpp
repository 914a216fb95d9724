// The connections that are at the door, each with a deadline, and only so many of them. When there are too
// many, those of the greediest address go first, so that nobody can keep others out. It has no socket.
#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <optional>

#include "common/protocol/endpoint.hpp"
#include "common/sim/units.hpp"

namespace hopline::server {

inline constexpr std::size_t most_visitors = 1024;
// A class of thirty behind one router, whose browsers open up to six connections each.
inline constexpr std::size_t most_visitors_an_address = 192;
// In answers that are still going out. Small ones, and pieces of large ones, are not counted.
inline constexpr std::size_t most_answer_bytes = std::size_t{32} * 1024 * 1024;

class Visitor;

class Visitors {
 public:
  void dismiss_overdue(Time now);

 private:
  friend class Visitor;

  void make_room_for(const Visitor& newcomer);
  std::size_t count_at(const std::optional<Ip>& address) const;

  std::list<Visitor*> all_;
  std::map<Ip, std::size_t> counts_;
  std::size_t answer_bytes_ = 0;
};

// It is among the visitors until it is destroyed or dismissed.
class Visitor {
 public:
  // `hang_up` is called if it is dismissed.
  Visitor(Visitors& visitors, std::function<void()> hang_up, Time now);
  ~Visitor();
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;

  // With none, it counts only towards the total, as a proxy does until it says whom it speaks for.
  void count_against(const std::optional<Ip>& ip);

  // One that has asked for nothing is dismissed before one that is being served.
  void wait_for_request(Time now, Duration patience);
  void serve_until(Time deadline);

  // False, and nothing is held, if all visitors together would then hold too much.
  bool hold_answer(std::size_t bytes);

 private:
  friend class Visitors;

  void uncount();
  void leave();
  void dismiss();

  Visitors& visitors_;
  std::optional<std::list<Visitor*>::iterator> place_;
  std::function<void()> hang_up_;
  std::optional<Ip> address_;
  bool is_being_served_ = false;
  Time since_;
  Time deadline_ = Time::max();
  std::size_t answer_bytes_ = 0;
};

}  // namespace hopline::server
