// Templates that nearly every solution uses, which would take most of its compile time.
//
// A solution sees these as declarations of specialisations, so the compiler neither instantiates nor optimises them;
// `extern template` would not stop it, as they are inline. instances.cc reads the same list as instantiations.
// clang++ refuses such declarations.
#ifndef __clang__

#define JUDGE_VECTOR_INSTANCES(...)                                                                       \
    JUDGE_INSTANCE std::vector<__VA_ARGS__>::vector(const vector&);                                       \
    JUDGE_INSTANCE std::vector<__VA_ARGS__>::vector(size_type, const value_type&, const allocator_type&); \
    JUDGE_INSTANCE std::vector<__VA_ARGS__>& std::vector<__VA_ARGS__>::operator=(const vector&);          \
    JUDGE_INSTANCE void std::vector<__VA_ARGS__>::assign(size_type, const value_type&);                   \
    JUDGE_INSTANCE void std::vector<__VA_ARGS__>::resize(size_type);                                      \
    JUDGE_INSTANCE void std::vector<__VA_ARGS__>::resize(size_type, const value_type&);

// Not for vector<int>, where a call in place of inlined code would show in the times.
#define JUDGE_LIST_INSTANCES(...)                                               \
    JUDGE_INSTANCE std::vector<__VA_ARGS__>::~vector();                         \
    JUDGE_INSTANCE void std::vector<__VA_ARGS__>::push_back(const value_type&); \
    JUDGE_INSTANCE void std::vector<__VA_ARGS__>::push_back(value_type&&);      \
    JUDGE_VECTOR_INSTANCES(__VA_ARGS__)

JUDGE_INSTANCE std::string::basic_string(const basic_string&);
JUDGE_VECTOR_INSTANCES(int)
JUDGE_LIST_INSTANCES(std::string)
JUDGE_LIST_INSTANCES(std::vector<std::string>)
JUDGE_LIST_INSTANCES(std::vector<int>)
JUDGE_INSTANCE void std::vector<bool>::assign(size_type, const bool&);
JUDGE_INSTANCE void std::vector<bool>::resize(size_type, bool);
JUDGE_INSTANCE std::pair<std::unordered_set<int>::iterator, bool> std::unordered_set<int>::insert(const int&);
JUDGE_INSTANCE std::pair<std::unordered_set<int>::iterator, bool> std::unordered_set<int>::insert(int&&);
JUDGE_INSTANCE std::size_t std::unordered_set<int>::erase(const int&);

namespace judge_driver {
JUDGE_INSTANCE void get(std::vector<int>&);
JUDGE_INSTANCE void put(const std::vector<std::vector<std::string>>&);
JUDGE_INSTANCE void put(const std::vector<std::vector<int>>&);

#if __cpp_lib_constexpr_string >= 201907L
// The headers' inline functions use strings of five kinds, and g++ leaves their instantiation out of a precompiled
// header, to repeat it in every compile. Evaluating them as constants makes it do the work here.
template <class Letter>
constexpr bool use_strings() {
    const Letter text[40] = {1, 2, 3};
    std::basic_string<Letter> sized(text, 30), plain(text), filled(30, text[0]), moved(std::move(sized)), last;
    last = std::move(plain);
    last += text[0];
    last.append(text).append(filled);
    last = filled;
    last.resize(3);
    return last[0] == moved.data()[0] && filled.c_str()[0] == 1;
}
static_assert(use_strings<char>() && use_strings<wchar_t>() && use_strings<char8_t>() && use_strings<char16_t>() &&
              use_strings<char32_t>());
#endif
}  // namespace judge_driver

#undef JUDGE_LIST_INSTANCES
#undef JUDGE_VECTOR_INSTANCES
#endif
