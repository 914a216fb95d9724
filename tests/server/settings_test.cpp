#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <list>
#include <string>
#include <vector>

#include "common/system/files.hpp"
#include "server/ops/configuration.hpp"
#include "server/ops/secret_files.hpp"
#include "server/ops/setting_options.hpp"
#include "server/ops/settings.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::test {
namespace {

// An environment variable, for as long as this lives.
// NOLINTBEGIN(concurrency-mt-unsafe): these tests have one thread
class ScopedVariable {
 public:
  ScopedVariable(const char* name, const std::string& value) : name_(name) { setenv(name, value.c_str(), 1); }
  ~ScopedVariable() { unsetenv(name_); }
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;

 private:
  const char* name_;
};
// NOLINTEND(concurrency-mt-unsafe)

struct ServerSettings : testing::Test {
  // What `use` makes of the options that this file and these flags give.
  auto with_options(const std::string& file, std::vector<const char*> flags, const auto& use) const {
    write_file(folder / "s.toml", file);
    const ScopedVariable config("HOPLINE_CONFIG", folder / "s.toml");

    CLI::App app;
    const server::SettingOptions options(app);
    flags.insert(flags.begin(), "hopline-server");
    app.parse(static_cast<int>(flags.size()), flags.data());
    return use(options);
  }

  server::Settings read(const std::string& file, const std::vector<const char*>& flags = {}) const {
    return with_options(file, flags,
                        [](const auto& options) { return server::with_secrets(options.read()); });
  }

  server::Reload reload(const std::string& before, const std::string& after) const {
    const server::Configuration running{read(before), {.fingerprint = "own"}};
    return with_options(after, {}, [&](const auto& options) { return server::reload(options, running); });
  }

  std::string warnings() const {
    const auto lines = with_options("", {}, [](const auto& options) { return options.warnings(); });
    return fmt::format("{}\n", fmt::join(lines, "\n"));
  }

  // Returns its path.
  std::string secret_file(const std::string& content) const {
    write_file(folder / "secret", content);
    return folder / "secret";
  }

  std::string mistake_in(const std::string& file, const std::vector<const char*>& flags = {}) const {
    return error_of([&] { read(file, flags); });
  }

  ScratchFolder folder;
};

TEST_F(ServerSettings, AFlagBeatsAVariableWhichBeatsTheFile) {
  const ScopedVariable port("HOPLINE_PORT", "2");
  const ScopedVariable clients("HOPLINE_MAX_CLIENTS", "2");
  const server::Settings settings = read(
      "\xEF\xBB\xBFport = 1\r\n\r\nmax_clients = 1\r\nmax-rooms = 1\r\nmetrics = false\r\n", {"--port", "3"});

  EXPECT_EQ(settings.server.port, 3);
  EXPECT_EQ(settings.server.hub.limits.clients, 2U);
  EXPECT_EQ(settings.server.hub.limits.rooms, 1U);
  EXPECT_FALSE(settings.metrics);
  EXPECT_FALSE(settings.http_port);
}

TEST_F(ServerSettings, AnEmptyVariableIsUnsetButAnEmptyFlagCounts) {
  const ScopedVariable password("HOPLINE_PASSWORD", "");

  EXPECT_EQ(read("password = 'pond'").server.hub.password, "pond");
  EXPECT_EQ(read("password = 'pond'", {"--password", ""}).server.hub.password, "");
}

TEST_F(ServerSettings, TextIsTakenAsItIs) {
  for (const char* password : {"[a,b]", "{}", "'a b'", "007"}) {
    EXPECT_EQ(read("", {"--password", password}).server.hub.password, password);
  }
}

TEST_F(ServerSettings, NumbersAreDecimalAndHaveUnits) {
  const server::Settings settings = read("max-records-mb = 4096\nmax-idle-minutes = 2", {"--drain", "010"});

  EXPECT_EQ(settings.drain, 10s);
  EXPECT_EQ(settings.server.hub.limits.idle, 2min);
  EXPECT_EQ(settings.records_bytes, std::int64_t{1} << 32);
}

TEST_F(ServerSettings, HttpListensWhereTheGameDoesUnlessItIsToldOtherwise) {
  EXPECT_FALSE(server::http_port_of(read("bind = '::1'")));
  EXPECT_EQ(server::http_port_of(read("bind = '::1'\nhttp-port = 0")).value().bind, "::1");
  EXPECT_EQ(server::http_port_of(read("bind = '::1'\nhttp-port = 0\nhttp-bind = ''")).value().bind, "");
}

TEST_F(ServerSettings, AMistakeIsNamedWithItsPlace) {
  using testing::HasSubstr;
  EXPECT_THAT(mistake_in("\nprot = 1"), HasSubstr("s.toml, line 2: prot: there is no such setting"));
  EXPECT_THAT(mistake_in("\n\nport = 70000", {"--port", "1"}),
              HasSubstr("line 3: port: \"70000\" is not a whole number from 0 to 65535"));
  EXPECT_THAT(mistake_in("port = [1]"), HasSubstr("line 1: port: it takes text"));
  EXPECT_THAT(mistake_in("port 1"), HasSubstr("line 1"));
  EXPECT_EQ(mistake_in("", {"--log-format", "xml"}), "--log-format: \"xml\" is neither json nor plain");

  const ScopedVariable drain("HOPLINE_DRAIN", "-1");
  EXPECT_THAT(mistake_in(""), HasSubstr("HOPLINE_DRAIN: \"-1\""));
}

TEST_F(ServerSettings, AMistakeDoesNotStandInTheWayOfHelp) {
  const ScopedVariable drain("HOPLINE_DRAIN", "-1");
  EXPECT_THROW(read("prot = 1", {"--help"}), CLI::CallForHelp);
}

TEST_F(ServerSettings, APasswordFileReadsAsPeopleSaveIt) {
  for (const char* content : {"a pond ", "a pond \n", "a pond \r\n", "\xEF\xBB\xBF\na pond \r\n\r\n"}) {
    const ScopedVariable file("HOPLINE_PASSWORD_FILE", secret_file(content));
    EXPECT_EQ(read("").server.hub.password, "a pond ");
  }
}

TEST_F(ServerSettings, ABadPasswordFileNeverLeavesTheServerOpen) {
  using testing::EndsWith;
  const auto mistake_for = [&](const std::string& path) {
    return mistake_in("", {"--password-file", path.c_str()});
  };

  EXPECT_THAT(mistake_for(secret_file("")), EndsWith("secret: it is empty"));
  EXPECT_THAT(mistake_for(secret_file("\xEF\xBB\xBF \r\n")), EndsWith("secret: it is empty"));
  EXPECT_THAT(mistake_for(secret_file("a\nb\n")), EndsWith("secret: it has more than one line"));
  EXPECT_THAT(mistake_for(secret_file({"\xFF\xFEp\0", 4})), EndsWith("save it as UTF-8"));
  EXPECT_THAT(mistake_for(secret_file(std::string(1025, 'a'))), EndsWith("the limit is 1 kB"));
  EXPECT_THAT(mistake_for(folder / "missing"), EndsWith("missing: No such file or directory"));
  EXPECT_THAT(mistake_for(folder.path()), EndsWith("Is a directory"));
  EXPECT_EQ(mistake_for(""), "--password-file: it needs the name of a file");
}

TEST_F(ServerSettings, OfAPasswordAndItsFileTheStrongerSourceWins) {
  const std::string path = secret_file("from the file");
  EXPECT_EQ(read("password-file = 'missing'", {"--password", "typed"}).server.hub.password, "typed");
  EXPECT_THAT(mistake_in("password = 'a'\npassword_file = 'b'"), testing::HasSubstr("keep one"));

  const ScopedVariable file("HOPLINE_PASSWORD_FILE", path);
  EXPECT_EQ(read("password = 'pond'").server.hub.password, "from the file");

  const ScopedVariable password("HOPLINE_PASSWORD", "pond");
  EXPECT_EQ(mistake_in(""),
            "HOPLINE_PASSWORD_FILE: the password is also given by HOPLINE_PASSWORD; keep one");
}

TEST_F(ServerSettings, AnUnknownVariableIsNamedWithoutItsValue) {
  const ScopedVariable misspelt("HOPLINE_PASWORD", "lilypad");
  const ScopedVariable lower_case("hopline_name", "lilypad");
  const ScopedVariable unknown("HOPLINE_WEATHER_TODAY", "lilypad");

  using testing::HasSubstr;
  EXPECT_THAT(
      warnings(),
      HasSubstr("HOPLINE_PASWORD is ignored: there is no such setting; did you mean HOPLINE_PASSWORD?"));
  EXPECT_THAT(warnings(), HasSubstr("did you mean HOPLINE_NAME?"));
  EXPECT_THAT(warnings(), HasSubstr("HOPLINE_WEATHER_TODAY is ignored: there is no such setting\n"));
  EXPECT_THAT(warnings(), testing::Not(HasSubstr("lilypad")));
}

TEST_F(ServerSettings, WhatKubernetesSetsForAServiceIsNoSettingAndNoMistake) {
  const std::string usual_warnings = warnings();

  std::list<ScopedVariable> links;
  for (const char* name : {"HOPLINE_PORT", "HOPLINE_HTTP_PORT", "HOPLINE_METRICS_PORT"}) {
    links.emplace_back(name, "tcp://10.0.0.7:80");
  }
  for (const char* name : {"HOPLINE_SERVICE_HOST", "HOPLINE_SERVICE_PORT", "HOPLINE_HTTP_SERVICE_PORT_WEB",
                           "HOPLINE_PORT_7460_UDP", "HOPLINE_METRICS_PORT_80_TCP_ADDR"}) {
    links.emplace_back(name, "1");
  }

  EXPECT_EQ(read("").server.port, 7460);
  EXPECT_EQ(read("port = 1").server.port, 1);
  EXPECT_EQ(read("", {"--port", "2"}).server.port, 2);
  EXPECT_FALSE(read("").http_port);

  const ScopedVariable image("HOPLINE_IMAGE_HTTP_PORT", "7461");
  EXPECT_EQ(read("").http_port, 7461);
  EXPECT_EQ(warnings(), usual_warnings);

  const ScopedVariable password("HOPLINE_PASSWORD", "tcp://pond");
  EXPECT_EQ(read("").server.hub.password, "tcp://pond");
}

TEST_F(ServerSettings, AReloadSaysWhatChangedButNoPassword) {
  using testing::ElementsAre;
  const server::Reload result =
      reload("password = 'a'\ndrain = 5", "password = 'b'\nmax-rooms = 2048\nport = 1");

  EXPECT_THAT(result.changes, ElementsAre("password changed", R"(drain changed from "5" to "0")"));
  EXPECT_THAT(result.warnings, ElementsAre(R"(port changed from "7460" to "1", which needs a restart)"));
  EXPECT_EQ(result.configuration.identity.fingerprint, "own");

  EXPECT_THAT(reload("password = 'a'", "").warnings, ElementsAre(testing::HasSubstr("anyone may come in")));
}

TEST_F(ServerSettings, AReloadTakesEachSettingUnlessThatNeedsARestart) {
  server::Settings usual;
  const std::vector<server::Setting> table = server::table_of(usual);

  for (std::size_t row = 0; row < table.size(); ++row) {
    const server::Setting& setting = table[row];
    if (setting.name.ends_with("certificate") || setting.name == "password-file")
      continue;  // these need files

    std::string value = "123";
    if (setting.name == "database") value = "postgresql://db.example.org/hopline";
    if (setting.name.ends_with("-address") && setting.type == "TEXT") value = "pond.example.org";
    if (setting.name == "metrics" || setting.name == "web") value = "false";
    if (setting.name == "public-pages") value = "true";
    if (setting.name == "public-url") value = "https://pond.example.org/hopline/";
    if (setting.name == "trusted-proxies") value = "10.0.0.0/8";
    if (setting.name == "log-format") value = "json";

    server::Settings after = reload("", fmt::format("{} = '{}'", setting.name, value)).configuration.settings;
    EXPECT_EQ(server::table_of(after)[row].get(), setting.needs_restart ? setting.get() : value)
        << setting.name;
  }
}

}  // namespace
}  // namespace hopline::test
