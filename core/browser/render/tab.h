#pragma once

#include <QString>
#include <functional>
#include <memory>

namespace trawl {

/// The helper's one page at a time, in a profile that keeps nothing on disk.
class Tab {
 public:
  Tab(const QString& user_agent, std::function<void(const std::string&)> on_crash);
  ~Tab();

  void inject(const QString& script);
  void open(const QString& url);
  void close();
  void run(const QString& script, bool isolated, const std::function<void(const QString&)>& on_result);

  void heighten(int least, const std::function<void()>& on_done);
  void picture(const QString& area, const std::function<void(const QByteArray&)>& on_png);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
  std::function<void(const std::string&)> on_crash_;
};

}  // namespace trawl
