// `hopline-server admin` and its subcommands, as parts of a command line.
#pragma once

#include <optional>
#include <string>

#include "server/ops/settings.hpp"
#include "server/records/store.hpp"

namespace CLI {
class App;
}

namespace hopline::server {

class AdminCommand {
 public:
  explicit AdminCommand(CLI::App& app);
  AdminCommand(const AdminCommand&) = delete;
  AdminCommand& operator=(const AdminCommand&) = delete;

  // Call these once `app` has parsed.
  bool is_chosen() const;
  // Returns what to print.
  std::string run(const Settings& settings) const;

 private:
  std::string dispatch(const Settings& settings) const;

  CLI::App& command_;

  std::string folder_;
  bool allows_new_key_ = false;
  std::string address_;
  MatchId match_ = 0;
  std::optional<int> seat_;
};

}  // namespace hopline::server
