// Tapes for bots that play blind. Each is one match, played here by pilots a moment before the real one.
#pragma once

#include <memory>
#include <vector>

#include "client/netcode/blind_driver.hpp"
#include "common/sim/rule_set.hpp"

namespace hopline::client {

class Rehearsals {
 public:
  // All the seats of a match share one, and so do all the matches on one course.
  std::shared_ptr<Tape> tape_for(const Setup& setup);

 private:
  struct Entry {
    Setup setup;
    std::weak_ptr<Tape> tape;
  };

  std::vector<Entry> entries_;
};

}  // namespace hopline::client
