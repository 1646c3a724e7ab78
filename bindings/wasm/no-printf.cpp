// embind spells the address of an unbound type with sprintf, for an error that cannot arise here. In a module with no
// other use for it, this keeps all of printf out.
extern "C" int siprintf(char* text, const char* /*format*/, ...) {
  *text = '\0';
  return 0;
}
