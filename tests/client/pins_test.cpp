// Pins as the game keeps them: at once in memory, and in the background on the disk.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <exception>
#include <filesystem>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "client/native/known_servers.hpp"
#include "client/native/pin_keeper.hpp"
#include "common/protocol/address.hpp"
#include "common/system/files.hpp"
#include "common/text/text.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hopline::test {
namespace {

struct Pins : testing::Test {
  std::vector<Address> saved() const { return client::KnownServers(folder.path()).all(); }

  std::string await_trouble() {
    std::optional<Text> trouble;
    for (; !trouble; std::this_thread::yield()) trouble = keeper->take_trouble();
    return trouble->str();
  }

  const Address pond{.host = "pond", .fingerprint = std::string(fingerprint_length, 'a')};
  const Address renewed_pond{.host = "pond", .fingerprint = std::string(fingerprint_length, 'b')};
  const Address marsh{.host = "marsh", .fingerprint = std::string(fingerprint_length, 'c')};
  ScratchFolder folder;
  std::optional<client::PinKeeper> keeper{folder.path()};
};

TEST_F(Pins, HoldWhileAnotherProgramHasTheLockAndAreSavedInOrder) {
  const std::vector<Address> expected{renewed_pond, marsh};
  {
    const FolderLock lock(folder.path());
    for (const Address& pin : {pond, marsh, renewed_pond}) keeper->remember(pin);

    EXPECT_EQ(keeper->all(), expected);
    EXPECT_EQ(keeper->fingerprint_for({"pond"}), renewed_pond.fingerprint);
    EXPECT_TRUE(saved().empty());
  }

  keeper.reset();
  EXPECT_EQ(saved(), expected);
}

TEST_F(Pins, OfAnotherProgramAreReadOnlyInTheBackground) {
  client::KnownServers(folder.path()).remember(pond, pond.fingerprint);
  EXPECT_TRUE(keeper->all().empty());

  keeper->refresh();
  while (keeper->all().empty()) std::this_thread::yield();
  EXPECT_EQ(keeper->fingerprint_for({"pond"}), pond.fingerprint);
}

TEST_F(Pins, InADamagedFileStopEveryDialUntilItIsMendedAndReadInTheBackground) {
  write_file(folder / "servers.toml", "servers = 'oops'");
  keeper.emplace(folder.path());
  EXPECT_TRUE(keeper->all().empty());

  std::filesystem::remove(folder / "servers.toml");
  client::KnownServers(folder.path()).remember(pond, pond.fingerprint);
  EXPECT_THAT([&] { keeper->fingerprint_for({"pond"}); },
              testing::ThrowsMessage<std::exception>(testing::HasSubstr("line 1: servers must be a list")));

  keeper->refresh();
  while (keeper->all().empty()) std::this_thread::yield();
  EXPECT_EQ(keeper->fingerprint_for({"pond"}), pond.fingerprint);
}

TEST_F(Pins, ThatCannotBeSavedAreReportedAndTriedAgain) {
  write_file(folder / "servers.toml", "servers = 'oops'");
  keeper->remember(pond);
  EXPECT_THAT(await_trouble(), testing::HasSubstr("line 1: servers must be a list of links"));
  EXPECT_EQ(read_file(folder / "servers.toml", 100), "servers = 'oops'");
  EXPECT_EQ(keeper->fingerprint_for({"pond"}), pond.fingerprint);

  std::filesystem::remove(folder / "servers.toml");
  keeper->remember(marsh);
  keeper.reset();
  EXPECT_EQ(saved(), (std::vector{marsh, pond}));
}

}  // namespace
}  // namespace hopline::test
