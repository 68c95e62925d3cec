#include "app/demo/catalogues.h"

namespace trawl {

std::span<const Catalogue> catalogues() {
  using enum Catalogue::Column::Control;
  // clang-format off
  static const Catalogue all[] = {
      {"hotels", "hotels|酒店预订",
       {{"name", "Hotel|酒店名称", "Property"}, {"city", "Destination|目的地", "City", box},
        {"check_in", "Check in|入住日期", "Arrival date", date}, {"check_out", "Check out|退房日期", "Departure date", date},
        {"stars", "Stars|星级", "Star rating", select}, {"price", "Price|房价", "Nightly rate"}},
       {{"Harbour View Hotel|海景酒店", "Boston|波士顿", "", "", "4", "189"}, {"Beacon Lodge|灯塔旅馆", "Boston|波士顿", "", "", "3", "120"},
        {"The Copper Inn|铜楼客栈", "Boston|波士顿", "", "", "2", "85"}, {"Common Suites|公园套房酒店", "Boston|波士顿", "", "", "5", "340"},
        {"Willow Court|柳园饭店", "Beijing|北京", "", "", "4", "110"}, {"Mile High Rooms|高原宾馆", "Denver|丹佛", "", "", "3", "99"}}},
      {"car-rentals", "car rental|租车",
       {{"model", "Car model|车辆名称", "Model"}, {"pickup_location", "Pick-up location|取车城市", "Rental location", box},
        {"pickup_date", "Pick-up date|取车日期", "Start date", date}, {"dropoff_date", "Drop-off date|还车日期", "Return date", date},
        {"car_class", "Car type|车型级别", "Vehicle class", select}, {"company", "Company|租车公司", "Supplier"}, {"price", "Price|租金", "Daily rate"}},
       {{"Kia Rio", "Boston|波士顿", "", "", "Economy|经济型", "Hertz|赫兹", "38"}, {"Ford Focus", "Boston|波士顿", "", "", "Compact|紧凑型", "Avis|安飞士", "44"},
        {"Jeep Compass", "Boston|波士顿", "", "", "SUV", "Hertz|赫兹", "71"}, {"Nissan Versa", "Boston|波士顿", "", "", "Economy|经济型", "Sixt|西克斯特", "35"},
        {"Toyota Corolla", "Beijing|北京", "", "", "Compact|紧凑型", "Avis|安飞士", "41"}, {"Ford Escape", "Denver|丹佛", "", "", "SUV", "Sixt|西克斯特", "66"}}},
      {"automobiles", "used cars|二手车",
       {{"model", "Model|车系", "Vehicle model", box}, {"make", "Make|品牌", "Manufacturer", select}, {"year", "Year|年份", "Model year", box},
        {"mileage", "Mileage|行驶里程", "Odometer"}, {"vin", "VIN|车架号", "VIN"}, {"price", "Price|售价", "Our price"}},
       {{"Corolla", "Toyota|丰田", "2019", "42310", "ZZ1B11HK5KU100001", "14900"}, {"Camry", "Toyota|丰田", "2021", "28050", "ZZ1B11HK5MU100002", "21500"},
        {"Prius", "Toyota|丰田", "2016", "88400", "ZZ1B11HK5GU100003", "11200"}, {"Yaris", "Toyota|丰田", "2018", "51200", "ZZ1B11HK5JU100004", "9800"},
        {"Civic", "Honda|本田", "2020", "33900", "ZZ2C22JL6LV100005", "17400"}, {"Focus", "Ford|福特", "2017", "67100", "ZZ3D33KM7HW100006", "8900"}}},
      {"books", "books|图书",
       {{"title", "Title|书名", "Book title", box}, {"author", "Author|作者", "Written by", box}, {"isbn", "ISBN", "ISBN", box},
        {"format", "Format|装帧", "Binding", select}, {"price", "Price|售价", "Our price"}},
       {{"Emma", "Jane Austen", "9780000000019", "Paperback|平装", "8"}, {"Persuasion", "Jane Austen", "9780000000026", "Hardcover|精装", "17"},
        {"Mansfield Park", "Jane Austen", "9780000000033", "Paperback|平装", "9"}, {"Northanger Abbey", "Jane Austen", "9780000000040", "Paperback|平装", "7"},
        {"Call to Arms|呐喊", "Lu Xun|鲁迅", "9780000000057", "Paperback|平装", "11"}, {"Middlemarch", "George Eliot", "9780000000064", "Hardcover|精装", "22"}}},
      {"movies", "movies|电影",
       {{"title", "Title|片名", "Film title", box}, {"director", "Director|导演", "Directed by", box}, {"genre", "Genre|类型", "Category", select},
        {"year", "Year|年份", "Released"}, {"price", "Price|售价", "Our price"}},
       {{"Vertigo", "Alfred Hitchcock", "Thriller|惊悚", "1958", "14"}, {"Rear Window", "Alfred Hitchcock", "Mystery|悬疑", "1954", "12"},
        {"Psycho", "Alfred Hitchcock", "Horror|恐怖", "1960", "10"}, {"Notorious", "Alfred Hitchcock", "Thriller|惊悚", "1946", "18"},
        {"To Live|活着", "Zhang Yimou|张艺谋", "Drama|剧情", "1994", "16"}, {"Ikiru", "Akira Kurosawa", "Drama|剧情", "1952", "24"}}},
      {"music", "music albums|唱片",
       {{"title", "Title|专辑名称", "Album", box}, {"artist", "Artist|歌手", "Performer", box}, {"format", "Format|介质", "Media", select},
        {"year", "Year|发行年份", "Released"}, {"price", "Price|售价", "Our price"}},
       {{"Revolver", "The Beatles", "CD", "1966", "13"}, {"Abbey Road", "The Beatles", "Vinyl|黑胶", "1969", "29"},
        {"Rubber Soul", "The Beatles", "CD", "1965", "12"}, {"Let It Be", "The Beatles", "Vinyl|黑胶", "1970", "27"},
        {"Fantasy|范特西", "Jay Chou|周杰伦", "CD", "2001", "15"}, {"Kind of Blue", "Miles Davis", "Vinyl|黑胶", "1959", "25"}}},
      {"jobs", "jobs|招聘",
       {{"title", "Job title|职位名称", "Position", box}, {"company", "Company|公司名称", "Employer"}, {"location", "Location|工作地点", "Where", box},
        {"job_type", "Job type|工作性质", "Employment type", select}, {"salary", "Salary|薪资", "Pay"}},
       {{"Data Engineer", "Example Analytics", "Boston|波士顿", "Full-time|全职", "120000"}, {"Test Engineer", "Example Robotics", "Boston|波士顿", "Part-time|兼职", "64000"},
        {"Civil Engineer", "Example Bridges", "Boston|波士顿", "Full-time|全职", "98000"}, {"Sound Engineer", "Example Studios", "Boston|波士顿", "Part-time|兼职", "52000"},
        {"Accountant|会计", "Example Trading", "Beijing|北京", "Full-time|全职", "70000"}, {"Nurse|护士", "Example Clinic", "Denver|丹佛", "Full-time|全职", "81000"}}},
      {"recipes", "recipes|菜谱",
       {{"title", "Recipe name|菜名", "Recipe", box}, {"ingredient", "Main ingredient|主料", "Ingredient", box}, {"cuisine", "Cuisine|菜系", "Cooking tradition", select},
        {"minutes", "Cooking time|烹饪时间", "Cooking time"}},
       {{"Margherita Pizza|玛格丽特披萨", "Tomato|番茄", "Italian|意大利菜", "35 min"}, {"Mushroom Risotto|蘑菇烩饭", "Rice|大米", "Italian|意大利菜", "40 min"},
        {"Minestrone|意式蔬菜汤", "Beans|豆类", "Italian|意大利菜", "55 min"}, {"Panzanella|面包沙拉", "Tomato|番茄", "Italian|意大利菜", "15 min"},
        {"Mapo Tofu|麻婆豆腐", "Tofu|豆腐", "Sichuan|川菜", "20 min"}, {"Chana Masala|咖喱鹰嘴豆", "Chickpeas|鹰嘴豆", "Indian|印度菜", "45 min"}}}};
  // clang-format on
  return all;
}

}  // namespace trawl
