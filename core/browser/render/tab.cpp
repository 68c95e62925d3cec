#include "core/browser/render/tab.h"

#include <unistd.h>

#include <QBuffer>
#include <QTimer>
#include <QWebEngineCookieStore>
#include <QWebEnginePage>
#include <QWebEngineProfile>
#include <QWebEngineScript>
#include <QWebEngineScriptCollection>
#include <QWebEngineSettings>
#include <QWebEngineUrlRequestInterceptor>
#include <QWebEngineView>
#include <csignal>
#include <fstream>

namespace trawl {
namespace {

/// Qt does not say when a change has been painted.
constexpr int time_to_paint = 400;

/// Of a page's process, without the libraries that it shares. Chromium would let it grow to some gigabytes.
constexpr long most_megabytes = 400;

long megabytes_of(qint64 process) {
  std::ifstream sizes("/proc/" + std::to_string(process) + "/statm");
  long mapped = 0;
  long resident = 0;
  long shared = 0;
  sizes >> mapped >> resident >> shared;
  return (resident - shared) * sysconf(_SC_PAGESIZE) >> 20;
}

/// Saves the requests for what has no bearing on a form or a record. It guards nothing: the proxy does.
class Economizer : public QWebEngineUrlRequestInterceptor {
  void interceptRequest(QWebEngineUrlRequestInfo& request) override {
    using Info = QWebEngineUrlRequestInfo;
    const auto type = request.resourceType();
    request.block(type != Info::ResourceTypeMainFrame && type != Info::ResourceTypeSubFrame &&
                  type != Info::ResourceTypeStylesheet && type != Info::ResourceTypeScript &&
                  type != Info::ResourceTypeXhr && type != Info::ResourceTypeWorker);
  }
};

/// Dismisses dialogs, which would otherwise wait for a person for ever.
class UnattendedPage : public QWebEnginePage {
 public:
  using QWebEnginePage::QWebEnginePage;

 private:
  void javaScriptAlert(const QUrl&, const QString&) override {}
  bool javaScriptConfirm(const QUrl&, const QString&) override { return false; }
  bool javaScriptPrompt(const QUrl&, const QString&, const QString&, QString*) override { return false; }
  void javaScriptConsoleMessage(JavaScriptConsoleMessageLevel, const QString&, int, const QString&) override {}
  QStringList chooseFiles(FileSelectionMode, const QStringList&, const QStringList&) override { return {}; }
};

}  // namespace

struct Tab::Parts {
  Economizer economizer;
  QWebEngineProfile profile;
  std::unique_ptr<QWebEnginePage> page;
  std::unique_ptr<QWebEngineView> view;
  QTimer memory_watch;
};

Tab::Tab(const QString& user_agent, std::function<void(const std::string&)> on_crash)
    : parts_(std::make_unique<Parts>()), on_crash_(std::move(on_crash)) {
  parts_->memory_watch.callOnTimeout([this] {
    const auto process = parts_->page->renderProcessPid();
    if (process <= 0 || megabytes_of(process) <= most_megabytes) return;
    on_crash_("the page takes more memory than the limit of " + std::to_string(most_megabytes) + " MB");
    kill(static_cast<pid_t>(process), SIGKILL);
  });
  auto& profile = parts_->profile;
  profile.setHttpUserAgent(user_agent);
  profile.setHttpCacheType(QWebEngineProfile::NoCache);
  profile.setUrlRequestInterceptor(&parts_->economizer);
  profile.settings()->setUnknownUrlSchemePolicy(QWebEngineSettings::DisallowUnknownUrlSchemes);
  for (const auto feature : {QWebEngineSettings::AutoLoadIconsForPage, QWebEngineSettings::JavascriptCanOpenWindows,
                             QWebEngineSettings::WebGLEnabled, QWebEngineSettings::PdfViewerEnabled,
                             QWebEngineSettings::NavigateOnDropEnabled, QWebEngineSettings::ErrorPageEnabled}) {
    profile.settings()->setAttribute(feature, false);
  }
}

Tab::~Tab() = default;

void Tab::inject(const QString& script) {
  QWebEngineScript injected;
  injected.setSourceCode(script);
  injected.setInjectionPoint(QWebEngineScript::DocumentCreation);
  injected.setWorldId(QWebEngineScript::MainWorld);
  injected.setRunsOnSubFrames(true);
  parts_->profile.scripts()->insert(injected);
}

void Tab::open(const QString& url) {
  close();
  parts_->page = std::make_unique<UnattendedPage>(&parts_->profile);
  QObject::connect(parts_->page.get(), &QWebEnginePage::renderProcessTerminated,
                   [this] { on_crash_("the page crashed the browser"); });
  // A page that no view shows has no size, and its timers run once a second.
  parts_->view = std::make_unique<QWebEngineView>();
  parts_->view->setPage(parts_->page.get());
  parts_->view->resize(1280, 900);
  parts_->view->show();
  parts_->memory_watch.start(25);
  parts_->page->load(QUrl::fromEncoded(url.toUtf8()));
}

void Tab::close() {
  if (!parts_->page) return;
  parts_->memory_watch.stop();
  parts_->view.reset();
  parts_->page.reset();
  parts_->profile.cookieStore()->deleteAllCookies();
}

void Tab::heighten(int least, const std::function<void()>& on_done) {
  auto& view = *parts_->view;
  const bool grows = least > view.height();
  if (grows) view.resize(view.width(), least);
  QTimer::singleShot(grows ? time_to_paint : 0, &view, on_done);
}

void Tab::picture(const QString& area, const std::function<void(const QByteArray&)>& on_png) {
  const auto numbers = area.split(' ');
  const QRect rectangle(numbers.value(0).toInt(), numbers.value(1).toInt(), numbers.value(2).toInt(),
                        numbers.value(3).toInt());
  auto* view = parts_->view.get();
  QTimer::singleShot(time_to_paint, view, [=] {
    QBuffer png;
    view->grab(rectangle & view->rect()).save(&png, "PNG");
    on_png(png.data());
  });
}

void Tab::run(const QString& script, bool isolated, const std::function<void(const QString&)>& on_result) {
  parts_->page->runJavaScript(script, isolated ? QWebEngineScript::ApplicationWorld : QWebEngineScript::MainWorld,
                              [on_result](const QVariant& value) { on_result(value.toString()); });
}

}  // namespace trawl
