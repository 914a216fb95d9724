// hopline-server: the authoritative server, and the commands that look after one.
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>

#include "common/system/program.hpp"
#include "server/http/health_check.hpp"
#include "server/http/http_settings.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/service.hpp"
#include "server/ops/settings.hpp"
#include "server/records/store.hpp"

namespace hopline::server {
namespace {

struct AdminArguments {
  std::string folder;
  std::string address;
  MatchId match = 0;
  std::optional<int> seat;
};

CLI::App* declare_admin(CLI::App& app, AdminArguments& arguments) {
  CLI::App* admin = app.add_subcommand("admin", "Look after the records, also while the server runs");
  admin->require_subcommand(1);

  CLI::App* backup =
      admin->add_subcommand("backup", "Copy the records and the certificate into a new folder");
  backup->add_option("folder", arguments.folder)->required();

  CLI::App* remove = admin->add_subcommand("remove-score", "Take a match's scores off the leaderboard");
  remove->add_option("match", arguments.match, "The match's id")->required()->transform(whole_number());
  remove->add_option("--seat", arguments.seat, "Only this seat's")->transform(whole_number());

  admin->add_subcommand("ban", "Shut an address out")->add_option("address", arguments.address)->required();
  admin->add_subcommand("unban", "Let it in again")->add_option("address", arguments.address)->required();
  admin->add_subcommand("bans", "List the banned addresses");
  return admin;
}

// Returns what to print.
std::string run_admin(const CLI::App& command, const AdminArguments& arguments, const Settings& settings) {
  Admin admin(settings.data_dir);

  if (command.got_subcommand("backup")) return admin.back_up(arguments.folder);
  if (command.got_subcommand("remove-score")) return admin.remove_score(arguments.match, arguments.seat);
  if (command.got_subcommand("ban")) return admin.set_ban(arguments.address, true);
  if (command.got_subcommand("unban")) return admin.set_ban(arguments.address, false);
  return admin.list_bans();
}

void run_health(const Settings& settings) {
  const std::optional<HttpSettings> http = http_settings(settings);
  if (!http) throw std::invalid_argument("health asks over HTTP, so it needs the server's --http-port");
  check_health(*http);
}

int serve(CLI::App& app, int argc, char** argv) {
  SettingOptions options(app);
  AdminArguments arguments;

  // Settings may come after a subcommand too.
  app.require_subcommand(0, 1)->fallthrough();
  const CLI::App* admin = declare_admin(app, arguments);
  const CLI::App* health =
      app.add_subcommand("health", "Exit with 0 if the server with these settings is ticking");

  app.parse(argc, argv);
  const Settings settings = options.read();

  if (admin->parsed()) {
    std::cout << run_admin(*admin, arguments, settings) << '\n';
  } else if (health->parsed()) {
    run_health(settings);
  } else {
    run_service(settings);
  }
  return 0;
}

}  // namespace
}  // namespace hopline::server

int main(int argc, char** argv) {
  return hopline::run_program("hopline-server", "Hopline's game server.", hopline::server::serve, argc, argv);
}
