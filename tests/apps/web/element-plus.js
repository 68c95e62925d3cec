import ElementPlus from 'element-plus';
import 'element-plus/dist/index.css';
import zhCn from 'element-plus/es/locale/lang/zh-cn';
import {createApp} from 'vue/dist/vue.esm-bundler.js';

createApp({
  data: () => ({form: {trip: '单程', adults: 1, cabin: 'Y', sort: 'price'}}),
  template: `
    <el-form :model="form" label-width="100px" style="max-width: 560px" @submit.prevent>
      <el-form-item label="航程类型">
        <el-radio-group v-model="form.trip"><el-radio value="单程">单程</el-radio><el-radio value="往返">往返</el-radio></el-radio-group>
      </el-form-item>
      <el-form-item label="出发城市" required><el-input v-model="form.from" placeholder="请输入城市" /></el-form-item>
      <el-form-item label="到达城市" required><el-input v-model="form.to" placeholder="请输入城市" /></el-form-item>
      <el-form-item label="出发日期"><el-date-picker v-model="form.date" placeholder="选择日期" /></el-form-item>
      <el-form-item label="乘客人数"><el-input-number v-model="form.adults" :min="1" :max="9" /></el-form-item>
      <el-form-item label="舱位">
        <el-select v-model="form.cabin">
          <el-option value="Y" label="经济舱" /><el-option value="C" label="公务舱" /><el-option value="F" label="头等舱" />
        </el-select>
      </el-form-item>
      <el-form-item label="仅看直飞"><el-switch v-model="form.nonstop" /></el-form-item>
      <el-form-item label="排序方式">
        <el-select v-model="form.sort">
          <el-option value="price" label="价格从低到高" /><el-option value="time" label="起飞时间从早到晚" />
        </el-select>
      </el-form-item>
      <el-form-item><el-button type="primary" native-type="submit">搜索航班</el-button></el-form-item>
    </el-form>`,
}).use(ElementPlus, {locale: zhCn}).mount('#app');
