// Templates that nearly every solution uses, which would take most of its compile time.
//
// A solution sees these as declarations of specialisations, so the compiler neither instantiates nor optimises them;
// `extern template` would not stop it, as they are inline. instances.cc reads the same list as instantiations.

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
}  // namespace judge_driver

#undef JUDGE_LIST_INSTANCES
#undef JUDGE_VECTOR_INSTANCES
