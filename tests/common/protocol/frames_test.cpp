#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/protocol/dialect.hpp"
#include "common/protocol/frames.hpp"
#include "common/protocol/messages.hpp"

namespace hopline {
namespace {

struct Stamps {
  Dialect dialect;
  std::vector<std::uint32_t> seen;
  FrameStream stream{largest_client_frame};

  Framing feed(const Bytes& bytes) {
    return stream.feed(bytes, [&](const Frame& frame) {
      return dialect.dispatch(MessageList<Ping>{}, frame,
                              [&](const Ping& ping) { seen.push_back(ping.stamp); });
    });
  }
};

TEST(Frames, AreALengthATypeAndABody) {
  EXPECT_EQ(Dialect().frame_of(Ping{300, 9}), (Bytes{4, 6, 0xac, 0x02, 9}));
}

TEST(Frames, ComeOutOfAStreamHoweverItIsCut) {
  Bytes bytes = Dialect().frame_of(Ping{1});
  Dialect().append_frame(bytes, Hello{.password = std::string(300, 'x')});
  Dialect().append_frame(bytes, Ping{70000});
  Stamps stamps;
  for (const std::uint8_t byte : bytes) EXPECT_EQ(stamps.feed({byte}), Framing::incomplete);
  EXPECT_EQ(stamps.seen, (std::vector{1U, 70000U}));
}

TEST(Frames, UnknownTypesAndAppendedFieldsAreSkipped) {
  Stamps stamps;
  EXPECT_EQ(stamps.feed({2, 200, 0xff, 5, 6, 7, 0, 0xff, 0xff}), Framing::incomplete);
  EXPECT_EQ(stamps.seen, std::vector{7U});
}

TEST(Frames, ATooLargeOneIsRefusedByItsLengthAlone) {
  EXPECT_EQ(Stamps().feed(encode(largest_client_frame + 1)), Framing::too_large);
  EXPECT_EQ(Stamps().feed({0xff, 0xff, 0xff}), Framing::too_large);
}

TEST(Frames, AnEmptyOrCutMessageIsMalformed) {
  EXPECT_EQ(Stamps().feed({0}), Framing::malformed);
  EXPECT_EQ(Stamps{Dialect(1)}.feed({2, 6, 1}), Framing::malformed);
  EXPECT_EQ(Stamps().feed({3, 6, 1, 0x80}), Framing::malformed);
}

}  // namespace
}  // namespace hopline
