// Scripted play: lines of `TICK ACTION`, such as `30 up`.
#pragma once

#include <filesystem>
#include <map>

#include "common/sim/simulation.hpp"

namespace hopline::client {

class Script final : public Controller {
 public:
  // Blank lines and `#` comments are skipped. Throws, naming `source` and the line.
  Script(std::string_view text, std::string_view source);

  SeatInput decide(const Simulation& simulation, Tick tick) override;

 private:
  void add_line(std::string_view line);

  struct Step {
    SeatInput input;  // what it holds stays down
    Buttons released;
  };

  std::map<Tick, Step> steps_;
  Buttons held_;
};

Script read_script(const std::filesystem::path& file);

}  // namespace hopline::client
