shows: code
values:
  automatic: [Automatic, Auto, CVT, 自动, 自动挡, 自排, 手自一体]
  manual: [Manual, Stick shift, 手动, 手动挡, 手排]
