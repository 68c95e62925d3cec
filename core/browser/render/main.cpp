// trawl-render USER_AGENT PROXY_KEY_DIGEST: the process that holds Qt WebEngine. `trawl` starts it.

#include <fcntl.h>

#include <QApplication>
#include <QSocketNotifier>
#include <cstdio>
#include <string>

#include "core/base/error.h"
#include "core/browser/protocol.h"
#include "core/browser/render/isolation.h"
#include "core/browser/render/tab.h"

namespace trawl {
namespace {

using protocol::channel_descriptor;
using protocol::Kind;

/// With `trawl` gone there is nothing to save, and Chromium's own processes follow us.
void receive(void* into, std::size_t size) {
  if (size > 0 && recv(channel_descriptor, into, size, MSG_WAITALL) != static_cast<ssize_t>(size)) _exit(0);
}

void answer(Kind kind, std::uint32_t id, const QByteArray& text) {
  const protocol::Header header{.id = id, .size = static_cast<std::uint32_t>(text.size()), .kind = kind};
  const auto message = QByteArray(reinterpret_cast<const char*>(&header), sizeof header) + text;
  for (QByteArrayView rest = message; !rest.empty();) {
    const auto sent = send(channel_descriptor, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) _exit(0);
    rest = rest.sliced(std::max<ssize_t>(sent, 0));
  }
}

void obey_next(Tab& tab) {
  protocol::Header header;
  receive(&header, sizeof header);
  QByteArray bytes(header.size, '\0');
  receive(bytes.data(), header.size);
  const auto text = QString::fromUtf8(bytes);
  switch (header.kind) {
    case Kind::inject: tab.inject(text); break;
    case Kind::open: tab.open(text); break;
    case Kind::close: tab.close(); break;
    case Kind::heighten: tab.heighten(text.toInt(), [id = header.id] { answer(Kind::result, id, {}); }); break;
    case Kind::picture:
      tab.picture(text, [id = header.id](const QByteArray& png) { answer(Kind::result, id, png); });
      break;
    default:
      tab.run(text, header.kind == Kind::run_isolated,
              [id = header.id](const QString& result) { answer(Kind::result, id, result.toUtf8()); });
  }
}

void configure_chromium(std::string_view proxy_key_digest) {
  const auto flags = fmt::format(
      "--disable-gpu --disable-quic --proxy-server=127.0.0.1:{} --proxy-bypass-list=<-loopback> "
      "--ignore-certificate-errors-spki-list={} --force-webrtc-ip-handling-policy=disable_non_proxied_udp",
      proxy_port, proxy_key_digest);
  setenv("QTWEBENGINE_CHROMIUM_FLAGS", flags.c_str(), 1);
  setenv("QT_QPA_PLATFORM", "offscreen", 1);
  setenv("QT_QUICK_BACKEND", "software", 1);
}

int serve(int argc, char** argv) {
  if (argc != 3) throw Error("trawl-render is started by trawl, not by hand");
  const auto user_agent = QString::fromUtf8(argv[1]);
  configure_chromium(argv[2]);
  fcntl(channel_descriptor, F_SETFD, FD_CLOEXEC);
  drop_privileges();
  Descriptor listener = enter_private_network();

  int qt_argc = 1;
  const QApplication application(qt_argc, argv);
  QApplication::setQuitOnLastWindowClosed(false);
  Tab tab(user_agent, [](const std::string& why) { answer(Kind::crashed, 0, QByteArray::fromStdString(why)); });
  sendmsg(channel_descriptor, protocol::DescriptorMessage(listener.get()).get(), MSG_NOSIGNAL);
  listener = Descriptor();

  QSocketNotifier commands(channel_descriptor, QSocketNotifier::Read);
  QObject::connect(&commands, &QSocketNotifier::activated, [&] { obey_next(tab); });
  return QApplication::exec();
}

}  // namespace
}  // namespace trawl

int main(int argc, char** argv) {
  try {
    return trawl::serve(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
