fail-on-critical: true
min-score: 0.5
waivers:
  - { finding: '93996ec1beb19ae02b4cd78f06ca2a45', reason: Accepted., expires: 2999-12-31 }
  - { finding: 'c17925b7fc463cde1c2c4332581ea8ee', reason: Accepted., expires: 2999-12-31 }
  - { finding: 'acb4d8cf794b886314f70e38ab587b29', reason: Accepted., expires: 2999-12-31 }
  - { finding: '125a62270cdee406378bbc7d37c13f96', reason: Accepted., expires: 2999-12-31 }
  - { finding: 'acf8dfeae52b19bd4dce58ebe238f133', reason: Accepted., expires: 2999-12-31 }
  - { finding: '8eb54f12a98c9481dfb7047ea192f526', reason: Accepted., expires: 2999-12-31 }
  - { finding: '2edf0db1d82b674930d303130242754b', reason: Accepted., expires: 2999-12-31 }
  - { finding: 'b0ef38891367564d630efbac7ceb58c7', reason: Accepted., expires: 2999-12-31 }
  - { finding: 'f18cb2a5c76948e6b045ba9adbf8ef5c', reason: Accepted., expires: 2999-12-31 }
  - { critical-gap: C1-B0, reason: Accepted., expires: 2999-12-31 }
  - { critical-gap: C4-B0, reason: Accepted., expires: 2999-12-31 }
  - { critical-gap: C5-WORSTCASE, reason: Accepted., expires: 2999-12-31 }
