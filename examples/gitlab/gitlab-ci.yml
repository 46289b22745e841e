# Feedback on each push to a student's project. Save as .gitlab-ci.yml.
# The project or group variable JUDGE_PACKAGE is the URL of a .deb built on Debian 12.
judge:
  image: debian:12
  timeout: 10m
  variables:
    PROBLEM: n-queens
  before_script:
    - apt-get update
    - apt-get install -y ca-certificates curl
    - package=$(mktemp --suffix=.deb)
    - curl -fsSL -o "$package" "${JUDGE_PACKAGE:?set this variable to the URL of the .deb}"
    - apt-get install -y "$package"
  script:
    - judge grade . --student "$GITLAB_USER_LOGIN" --problem "$PROBLEM" --report junit=judge.xml --report html=judge.html
  artifacts:
    when: always
    paths: [judge.html]
    reports:
      junit: judge.xml
