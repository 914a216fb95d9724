#include "common/net/queued_stream.hpp"

#include <chrono>
#include <cstddef>
#include <memory>
#include <utility>

#include "common/codec/bytes.hpp"
#include "common/net/asio.hpp"
#include "common/net/carrier.hpp"
#include "common/protocol/frames.hpp"
#include "common/sim/units.hpp"

namespace hopline {
namespace {

constexpr std::size_t most_queued = 2 * largest_server_frame;
constexpr std::size_t most_kept_capacity = 4096;
// Small, so that stale snapshots cannot pile up in the kernel, where they cannot be replaced.
constexpr int send_buffer_size = 16 * 1024;
// How long a closed stream waits for the other end to close too.
constexpr Duration linger_time = 1s;

}  // namespace

QueuedStream::QueuedStream(std::unique_ptr<Carrier> carrier)
    : carrier_(std::move(carrier)), linger_(socket().get_executor()) {
  socket().set_send_buffer(send_buffer_size);
}

void QueuedStream::start(Handlers handlers) {
  handlers_ = std::move(handlers);
  carrier_->open(
      [self = shared_from_this()](const ErrorCode& error, std::size_t /*size*/) { self->on_opened(error); });
}

void QueuedStream::on_opened(const ErrorCode& error) {
  if (error || closed_) {
    end(error);
    return;
  }

  opened_ = true;
  if (handlers_.opened) handlers_.opened();

  read();
  write();
}

void QueuedStream::send(ByteView frames) {
  if (closed_) return;

  // The other end is not keeping up. The pending read will fail, and report the end.
  if (queued_.size() + frames.size() > most_queued) {
    socket().close();
    return;
  }

  queued_.insert(queued_.end(), frames.begin(), frames.end());
  write();
}

void QueuedStream::send_latest(ByteView frames) {
  if (closed_) return;

  latest_.assign(frames.begin(), frames.end());
  write();
}

void QueuedStream::close() {
  if (closed_) return;
  closed_ = true;
  latest_.clear();

  if (!opened_) {
    end({});
    return;
  }

  // Reading goes on until the other end closes. Closing a socket that has unread bytes resets the connection,
  // which could lose our last frames, and those say why we are closing.
  linger_.expires_after(linger_time);
  linger_.async_wait([self = shared_from_this()](const ErrorCode& error) { self->end(error); });
  write();
}

void QueuedStream::read() {
  auto when_done = [self = shared_from_this()](const ErrorCode& error, std::size_t size) {
    self->on_read(error, size);
  };
  carrier_->read_some(inbox_, std::move(when_done));
}

void QueuedStream::on_read(const ErrorCode& error, std::size_t size) {
  if (error) {
    end(error);
    return;
  }

  if (!closed_) handlers_.received(ByteView(inbox_).first(size));
  read();
}

void QueuedStream::write() {
  if (!opened_) return;
  if (!writing_.empty()) return;  // one write at a time

  // All that is waiting goes in one write.
  writing_.swap(queued_);
  writing_.insert(writing_.end(), latest_.begin(), latest_.end());
  latest_.clear();

  if (!writing_.empty()) {
    auto when_done = [self = shared_from_this()](const ErrorCode& error, std::size_t /*size*/) {
      self->on_written(error);
    };
    carrier_->write(writing_, std::move(when_done));
  } else if (closed_) {
    // The last frame is out, so the other end may hear that no more will come.
    carrier_->end_sending([self = shared_from_this()](const ErrorCode& /*error*/, std::size_t /*size*/) {});
  }
}

void QueuedStream::on_written(const ErrorCode& error) {
  // It is the read that reports the end, once it has passed on all that came.
  if (error) return;

  // The room that a burst took is given back.
  if (writing_.capacity() > most_kept_capacity) writing_ = Bytes();
  writing_.clear();
  write();
}

void QueuedStream::end(const ErrorCode& error) {
  socket().close();
  linger_.cancel();
  if (closed_) return;

  closed_ = true;
  handlers_.ended(error);
}

}  // namespace hopline
