#include "core/views/rich_text.h"

#include "exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace logros;
  std::size_t shown = 0;
  for (const TextRun& run : readRichText({data, size})) {
    shown += run.text.size();
    // A colour goes into a style, so it must be able to say nothing else.
    fuzz::require(run.color.value_or("").find_first_not_of("#0123456789abcdefghijklmnopqrstuvwxyz") ==
                  std::string::npos);
  }
  fuzz::require(shown <= size);
  return 0;
}
