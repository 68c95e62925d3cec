shows: code
values:
  new: [New, Brand new, 全新, 新车]
  used: [Used, Pre-owned, Second hand, 二手]
  certified: [Certified, Certified pre-owned, 认证二手]
