// hopline-server: the authoritative server, and the commands that look after one.
#include "common/system/program.hpp"
#include "server/http/http.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/service.hpp"

namespace hopline::server {
namespace {

struct AdminArguments {
  std::string word;
  MatchId match = 0;
  std::optional<int> seat;
};

void declare_settings(CLI::App& app, Words& flags) {
  const auto declare = [&](const std::string& name, std::string_view help) {
    app.add_option_function<std::string>(
        "--" + name, [&flags, name](const std::string& value) { flags[name] = value; }, std::string(help));
  };
  declare("config", "A TOML file of these settings");
  for (const SettingInfo& info : setting_infos()) declare(std::string(info.name), info.help);
  app.footer(
      "Each setting is also a variable, such as HOPLINE_HTTP_PORT. A flag beats a variable, which beats the "
      "file.");
}

CLI::App& declare_admin(CLI::App& app, AdminArguments& arguments) {
  CLI::App& admin = *app.add_subcommand("admin", "Look after the records, also while the server runs")
                         ->require_subcommand(1);
  admin.add_subcommand("backup", "Copy the records and the certificate into a new folder")
      ->add_option("folder", arguments.word)
      ->required();
  CLI::App& remove = *admin.add_subcommand("remove-score", "Take a match's scores off the leaderboard");
  remove.add_option("match", arguments.match, "The match's id")->required();
  remove.add_option("--seat", arguments.seat, "Only this seat's");
  admin.add_subcommand("ban", "Shut an address out")->add_option("address", arguments.word)->required();
  admin.add_subcommand("unban", "Let it in again")->add_option("address", arguments.word)->required();
  admin.add_subcommand("bans", "List the banned addresses");
  return admin;
}

std::string administer(const CLI::App& command, const AdminArguments& arguments, const Settings& settings) {
  Admin admin(settings.data_dir);
  if (command.got_subcommand("backup")) return admin.back_up(arguments.word);
  if (command.got_subcommand("remove-score")) return admin.remove_score(arguments.match, arguments.seat);
  return command.got_subcommand("bans") ? admin.list_bans()
                                        : admin.set_ban(arguments.word, command.got_subcommand("ban"));
}

int serve(CLI::App& app, int argc, char** argv) {
  Words flags;
  AdminArguments arguments;
  declare_settings(app, flags);
  app.require_subcommand(0, 1)->fallthrough();
  const CLI::App& admin = declare_admin(app, arguments);
  const CLI::App& health =
      *app.add_subcommand("health", "Exit with 0 if the server with these settings is ticking");
  app.parse(argc, argv);
  const Settings settings = gather_settings(flags, hopline_variables());
  if (admin.parsed()) {
    std::cout << administer(admin, arguments, settings) << '\n';
  } else if (health.parsed()) {
    check_health(settings);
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
