// `hopline-server admin` and its subcommands, as parts of a command line.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/protocol/players.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/settings.hpp"
#include "server/records/name_list.hpp"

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
  using Action = std::function<std::string(Admin&, const Settings&)>;

  CLI::App& add(const char* name, const char* help, Action action);
  void add_record_commands();
  void add_live_commands();
  void add_ban_commands();
  void add_name_commands();
  void add_list_commands();
  void add_listing(const char* name, const char* help, std::optional<Listing> listing);
  void add_subject(CLI::App& command, const char* name, const char* help);
  void add_reason(CLI::App& command);

  CLI::App& command_;
  std::map<std::string, Action> actions_;

  // What was typed. Each command uses a few of them.
  std::string subject_;
  std::string words_;
  std::string length_;
  std::string file_;
  std::vector<std::string> patterns_;
  PlayerNumber player_ = 0;
  MatchNumber match_ = 0;
  std::optional<int> seat_;
  bool allows_new_key_ = false;
  bool clears_ = false;
};

}  // namespace hopline::server
