// Every standard header, as on LeetCode.
#define JUDGE_OWN_INSTANCES
#include "lean.h"

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
