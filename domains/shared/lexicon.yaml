# Words that mean the same on any site. Case, punctuation, English inflection and Chinese script do not matter.

# The `form_` concepts are features of the form judge, which is how it judges languages that it was not trained on.
# Retrain the model after changing them.
form_search:
  en: [search, find, look up, lookup, go, query, browse, filter, keyword, show results, explore, compare, check availability]
  zh: [搜索, 查询, 搜寻, 查找, 检索, 筛选, 关键词, 关键字, 搜]
  other: [поиск, найти, искать, suche, suchen, buscar, búsqueda, rechercher, recherche, cerca, szukaj, zoeken, pesquisar, 検索, 검색]
form_criteria:
  en: [from, to, depart, departure, return, arrival, destination, origin, adults, passengers, check in, check out,
       pick up, drop off, title, author, artist, genre, category, make, model, year, price, location, sort by, any, all, min, max]
  zh: [出发, 到达, 目的地, 返程, 日期, 成人, 舱位, 入住, 退房, 书名, 作者, 类别, 分类, 价格, 排序, 不限, 全部, 品牌]
form_login:
  en: [log in, login, log on, logon, sign in, signin, remember me, keep me]
  zh: [登录, 登入, 登陆, 记住我]
  other: [войти, вход, запомнить, anmelden, einloggen, entrar, iniciar sesión, connexion, accedi, zaloguj, ログイン]
form_registration:
  en: [register, registration, sign up, signup, create account, create an account, join, confirm password, repeat password, retype]
  zh: [注册, 确认密码, 创建账户]
  other: [регистрация, зарегистрироваться, registrieren, registro, registrarse, inscription, registrati, 登録]
form_recovery:
  en: [forgot, forgotten, reset password, reset your password, reset my password, recover, recovery, lost password, remind, new password]
  zh: [忘记密码, 找回密码, 重置密码]
  other: [восстановить, восстановление, забыли, vergessen, recuperar, oublié]
form_contact:
  en: [contact, message, comment, subject, feedback, enquiry, inquiry, send, question, request a quote, call me]
  zh: [联系, 留言, 评论, 反馈, 发送, 咨询, 投诉]
  other: [сообщение, отправить, комментарий, nachricht, kontakt, mensaje, enviar, envoyer]
form_newsletter:
  en: [subscribe, subscription, newsletter, mailing list, alert, notify me, updates]
  zh: [订阅, 提醒, 通知我]
  other: [подписаться, подписка, рассылка, abonnieren, suscribirse]
form_order:
  en: [cart, basket, add to bag, buy, checkout, order, quantity, qty, purchase, pay, payment, donate, book now, reserve]
  zh: [购物车, 购买, 下单, 数量, 结算, 支付, 提交订单]
  other: [корзину, купить, заказать, warenkorb, comprar, panier]
form_identity:
  en: [first name, last name, full name, your name, surname, username, user name, phone, telephone, mobile, address, birth, gender]
  zh: [姓名, 用户名, 手机, 电话, 地址, 性别, 证件, 身份证]
  other: [имя, фамилия, телефон, логин, vorname, nombre, prénom]
form_email:
  en: [email, e-mail, mail]
  zh: [邮箱, 电子邮件, 电邮]
  other: [почта, correo, courriel]

# A form with such a field or button is never submitted.
payment_field:
  en: [card number, credit card, cardholder, cc number, cc num, ccnum, cardnumber, cvv, cvc, csc, iban]
  zh: [卡号, 信用卡, 银行卡]
contact_field:
  en: [email, e-mail, phone, telephone, mobile, cell, whatsapp, your name, full name, contact name, message]
  zh: [邮箱, 电子邮件, 电邮, 手机, 电话, 微信, 联系人, 联系方式, 留言]
committing_button:
  en: [subscribe, unsubscribe, sign up, register, log in, login, sign in, send, buy, pay, purchase, checkout, place order,
       add to cart, add to basket, delete, remove, cancel, save, post, request, create, set alert, alert me, notify me,
       confirm, donate, track, watch]
  zh: [订阅, 注册, 登录, 发送, 购买, 支付, 下单, 提交订单, 删除, 取消, 保存, 确认, 提醒我]

# Nor is one with such a field, unless its button plainly searches.
personal_field:
  en: [first name, last name, surname, member, membership, account number, ticket number, tag number, reference, confirmation,
       passport, date of birth, tel]
  zh: [姓名, 会员, 票号, 订单号, 证件, 护照, 身份证]

# The crawler follows no link that may change something, and comes last to those that seldom lead to a search.
changing_link:
  en: [log out, logout, log off, logoff, sign out, signout, delete, remove, drop, truncate, unsubscribe, cancel, add to cart,
       addtocart, add to basket, add to wishlist, checkout, vote, confirm, hold, buy now]
  zh: [退出, 注销, 删除, 退订, 取消, 加入购物车, 结算]
side_link:
  en: [log in, login, sign in, signin, register, sign up, signup, account, contact, about, privacy, terms, legal, cookie,
       careers, press, help, faq, blog, news, investor, newsletter, baggage]
  zh: [登录, 注册, 联系, 关于, 隐私, 条款, 招聘, 帮助, 新闻]
search_link:
  en: [search, advanced search, find, book, booking, plan, query, lookup]
  zh: [搜索, 查询, 高级搜索, 预订, 检索]

date_word:
  en: [date, when, day]
  zh: [日期]
date_part:
  en: [day, month, year, dd, mm, yy, yyyy]
  zh: [年, 月, 日, 号]
range_joint:
  en: [to, and, through, until, max, maximum]
  zh: [至, 到]
range_subject:
  en: [price, year, min, minimum, range, between, salary, mileage, budget]
  zh: [价格, 年份, 最低, 范围]
prompt:
  en: [select, select one, please select, choose, please choose, any, all]
  zh: [请选择, 选择, 不限, 全部]
# A checkbox with such a word leaves results out.
narrowing:
  en: [only, nonstop, direct, exclude, hide]
  zh: [仅, 只, 直飞, 直达]
# Parts of controls' names that say nothing of their meaning.
name_noise:
  en: [txt, text, tb, ddl, sel, select, cb, rb, hdn, hid, hidden, ctl, input, field, fld, num, code, iata, value, val, str]
wants_name:
  en: [city, town]
  zh: [城市]
wants_code:
  en: [code, iata]
  zh: [代码, 三字码]

next_page:
  en: [next, next page, next results, more results, show more, view more, see more, load more, view more results, show more results, older posts, older entries]
  zh: [下一页, 下页, 后一页, 后页, 加载更多]
  other: [weiter, nächste, suivant, suivante, siguiente, próxima, successiva, следующая, далее, вперед, 次へ]
next_other:
  en: [day, week, month, year, date, step, article, story, chapter, photo, image, detail, filter, option, info]
  zh: [天, 日, 周, 月, 步, 篇]
no_results:
  en: [no results, no matches, no matching, nothing found, nothing matched, nothing matches, none found, did not match,
       "didn't match", could not find any, "couldn't find any", did not find any, "didn't find any", no records, no items, 0 results]
  zh: [没有找到, 未找到, 找不到, 没有符合, 无符合, 暂无结果, 无结果, 没有结果, 没有查询到, 未查询到, 未搜索到, 没有相关, 查无]
# These say the same before one of the domain's keywords: "no flights".
none_of:
  en: ["no", "0", no available, no more]
  zh: [没有, 暂无, 无]
rejected_query:
  en: [invalid, not valid, not a valid, not recognised, not recognized, unknown, is required, please enter, please select, please choose,
       error, expired, went wrong, unavailable, maintenance, try again later]
  zh: [无效, 错误, 不正确, 请输入, 请选择, 已过期, 无法识别, 繁忙, 维护]
login_wall:
  en: [sign in to, log in to, login to, please sign in, please log in, please login, login required, members only, must be logged in]
  zh: [请登录, 请先登录, 登录后]
bot_check:
  en: [captcha, you are human, you are a human, "you're human", are you a human, are you human, are you a robot, not a robot, checking your browser, just a moment,
       unusual traffic, access denied, security check, human verification, pardon our interruption, automated access, press and hold]
  zh: [人机验证, 安全验证, 请完成验证, 访问过于频繁, 滑动验证, 异常流量, 请输入验证码]

# Beside an amount, these say that it is not the price; and the second kind that it is after all.
price_aside:
  en: [save, saving, was, list price, regular, rrp, msrp, fee, bag, baggage, tax, discount, upgrade, shipping]
  zh: [省, 原价, 定价, 减, 优惠, 返现, 券, 税, 机建, 燃油, 运费]
price_total:
  en: [total]
  zh: [含税, 总价, 合计]
price_whole:
  en: [total, incl, including, included, with, now]
  zh: [含税, 总价, 合计]

# Just before a code, these say that it is not the record's own.
code_aside:
  en: [gate, terminal, seat, as, by, codeshare, code, promo]
  zh: [登机口, 航站楼, 座位, 承运, 共享]
