#pragma once

#include <functional>

#include "app/cli/command.h"
#include "classify/topics/topic_model.h"

namespace trawl {

Option topic_model_option();
TopicModel open_topic_model(const Arguments& arguments);

/// `trawl train topics`. `check_path` throws if the model may not be written there.
Exit train_topic_model(const Arguments& arguments, const std::function<void(const std::string&)>& check_path);

}  // namespace trawl
