#pragma once

#include <array>
#include <string_view>

/// What generated sites say: choices between bars, in English and then in Chinese. `{}` stands for a city.
namespace trawl::wording {

using Choices = std::array<std::string_view, 2>;

/// By `Trade`.
inline constexpr Choices offers[] = {
    {"Flights to {}|Airline tickets to {}|Cheap airfares from {}|Daily flights from {}|Fly to {}",
     "{}机票|{}航班查询|{}特价机票|飞往{}的航班"},
    {"Compare flights to {}|Where to buy airline tickets to {}|Sites with cheap airfares to {}",
     "{}机票网站大全|{}特价机票导航"},
    {"Why flights to {} cost more|My airline tickets to {}|The end of cheap airfares to {}|A weekend in {}",
     "{}机票为什么涨价|{}特价机票心得|{}游记"},
    {"{} airport arrivals|Flight status at {}|Delayed flights at {}|Parking at {}",
     "{}机场航班动态|{}航班查询与延误|{}机场停车"},
    {"Hotels in {}|Rooms in {} from $80|A hotel near your flights in {}|Stay three nights in {}",
     "{}酒店|{}酒店入住|{}酒店加机票"},
    {"Train tickets to {}|Rail and bus to {}|Cheap tickets to {} by train, faster than flights",
     "{}火车票|{}高铁车次查询|{}高铁比机票便宜"},
    {"Museums of {}|Eating out in {}|Concert tickets in {}|Getting to {}: roads and flights|Cheap days out in {}",
     "{}景点|{}美食|{}门票查询|{}特价门票"},
    {"Garden tools, delivered to {}|Cheap lamps in {}|Our {} workshop|Coffee from {}", "{}家具|{}特价灯具|{}茶叶"}};

/// Links on the way to a search form. The crawler knows words of the first kind, and has to learn the second.
inline constexpr Choices telling_steps{"Book|Book a trip|Find flights|Plan your journey|Reservations|Search fares",
                                       "在线预订|机票预订|航班搜索|订票"};
inline constexpr Choices untold_steps{"Get going|Online services|Where next?|Start here|Timetables and prices",
                                      "网上服务|出行|马上出发|时刻与价格"};

inline constexpr Choices sections{
    "About us|News|Careers|Contact|Help|Our story|Partners|Gift cards|Loyalty "
    "club|Community|Sustainability|Gallery|Offers|Lounges|"
    "Groups|Business|Magazine|Events|Shop|Awards|Safety|Special assistance",
    "关于我们|新闻|招聘|联系我们|帮助|品牌故事|合作伙伴|礼品卡|会员|社区|公益|图库|优惠|贵宾厅|团队|商务|杂志|活动"};
inline constexpr Choices details{
    "Overview|History|The "
    "team|Questions|Rules|Benefits|Photos|Videos|Reports|Fees|Pets|Families|Meals|Seats|Insurance|Apps|Downloads|"
    "Archive",
    "概况|历史|团队介绍|常见问题|规则|权益|照片|视频|报告|费用|宠物|家庭|餐食|座位|保险|下载"};
/// They sound like the way to a search form, and are not.
inline constexpr Choices false_trails{
    "Find an office|Book club|Meet our flight crew|Travel documents|Search our photos|In-flight films",
    "网点查询|航班餐食|图片搜索"};

/// Fields between commas, and then the button.
inline constexpr Choices airfare_forms{
    "From,To,Depart,Return,Adults,Search flights|Origin,Destination,Departure date,Passengers,Go|Leaving from,Going "
    "to,Date,Cabin,Find fares|"
    "Departure airport,Arrival airport,Travel date,Continue",
    "出发城市,到达城市,出发日期,查询|出发地,目的地,去程日期,返程日期,舱位,搜索航班"};
inline constexpr Choices status_forms{"Flight number,Date,Check status|Origin,Destination,Date,Check flight status",
                                      "航班号,日期,航班动态查询"};
inline constexpr Choices alert_forms{"From,To,Email,Send me fare alerts", "出发城市,到达城市,邮箱,订阅低价提醒"};
inline constexpr Choices hotel_forms{"Destination,Check in,Check out,Guests,Rooms,Search hotels",
                                     "目的地,入住日期,退房日期,搜索酒店"};
inline constexpr Choices train_forms{"From,To,Date,Passengers,Find trains|From station,To station,Depart,Return,Search",
                                     "出发车站,到达车站,出发日期,查询车次"};
inline constexpr Choices shop_forms{"Product,Category,Price,Search|Name,Email,Message,Send", "商品名称,分类,价格,搜索"};

inline constexpr std::string_view hints = "air|fly|flights|fares|jet|wings|sky|travel";
inline constexpr std::string_view syllables =
    "ba|bel|cor|da|en|fen|go|hal|ka|lo|mar|no|or|pel|qua|ro|sun|ta|ul|ven|xi|zo";

}  // namespace trawl::wording
