#include "server/ops/settings.hpp"

#include <gmock/gmock.h>

#include "common/system/files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::test {
namespace {

struct ServerSettings : testing::Test {
  server::Settings gather(const std::string& file, server::Words flags = {},
                          const server::Words& variables = {}) const {
    write_file(folder / "s.toml", file);
    flags["config"] = folder / "s.toml";
    return server::gather_settings(flags, variables);
  }
  ScratchFolder folder;
};

TEST_F(ServerSettings, AFlagBeatsAVariableWhichBeatsTheFile) {
  const server::Settings settings =
      gather("\xEF\xBB\xBFport = 1\r\n\r\nmax_clients = 1\r\nmax-rooms = 1\r\nmetrics = false\r\n",
             {{"port", "3"}}, {{"HOPLINE_PORT", "2"}, {"HOPLINE_MAX_CLIENTS", "2"}});
  EXPECT_EQ(settings.server.port, 3);
  EXPECT_EQ(settings.server.hub.limits.clients, 2U);
  EXPECT_EQ(settings.server.hub.limits.rooms, 1U);
  EXPECT_FALSE(settings.metrics || settings.http_port);
}

TEST_F(ServerSettings, AMistakeIsNamedWithItsPlace) {
  using testing::HasSubstr;
  EXPECT_THAT(error_of([&] { gather("\nprot = 1"); }),
              HasSubstr("s.toml, line 2: prot: there is no such setting"));
  EXPECT_THAT(error_of([&] { gather("\n\nport = 70000"); }),
              HasSubstr("line 3: port: \"70000\" is not a whole number from 0 to 65535"));
  EXPECT_THAT(error_of([&] { gather("port = [1]"); }), HasSubstr("line 1: port: it takes text"));
  EXPECT_THAT(error_of([&] { gather("port 1"); }), HasSubstr("line 1"));
  EXPECT_THAT(error_of([&] { gather("", {{"log-format", "xml"}}); }),
              HasSubstr("--log-format: \"xml\" is neither json nor plain"));
  EXPECT_THAT(error_of([&] { gather("", {}, {{"HOPLINE_DRAIN", "-1"}}); }),
              HasSubstr("HOPLINE_DRAIN: \"-1\""));
}

}  // namespace
}  // namespace hopline::test
