// Scripted play: lines of `TICK ACTION`, such as `30 up`, `30 hold left` or `30 primary 640 300`.
#pragma once

#include <filesystem>
#include <map>
#include <string_view>

#include "common/sim/input.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

class Script final : public Controller {
 public:
  // Blank lines and `#` comments are skipped. Throws, naming `source` and the line.
  Script(std::string_view file, std::string_view source);

  bool empty() const { return steps_.empty(); }

  SeatInput decide(const Simulation& simulation, Tick tick) override;

 private:
  void add_line(std::string_view line);

  // What happens at one tick.
  struct Step {
    SeatInput input;  // `held` has only the buttons that begin to be held
    Buttons released;
  };

  std::map<Tick, Step> steps_;
  Buttons held_;
};

Script read_script(const std::filesystem::path& file);

}  // namespace hopline::client
