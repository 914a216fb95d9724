#include <CLI/CLI.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "common/system/files.hpp"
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
  server::Settings read(const std::string& file, std::vector<const char*> flags = {}) const {
    write_file(folder / "s.toml", file);
    const ScopedVariable config("HOPLINE_CONFIG", folder / "s.toml");

    CLI::App app;
    server::SettingOptions options(app);
    flags.insert(flags.begin(), "hopline-server");
    app.parse(static_cast<int>(flags.size()), flags.data());
    return options.read();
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
  EXPECT_FALSE(server::http_settings(read("bind = '::1'")));
  EXPECT_EQ(server::http_settings(read("bind = '::1'\nhttp-port = 0")).value().bind, "::1");
  EXPECT_EQ(server::http_settings(read("bind = '::1'\nhttp-port = 0\nhttp-bind = ''")).value().bind, "");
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

}  // namespace
}  // namespace hopline::test
