import {Button, Cascader, Checkbox, Collapse, DatePicker, Form, Input, InputNumber, Select, Space} from 'antd';
import {createRoot} from 'react-dom/client';

const options = (...texts) => texts.map(label => ({label, value: label.toLowerCase()}));
const models = {ford: options('Fiesta', 'Focus'), toyota: options('Corolla', 'Yaris')};
const places = [
  {label: 'Oregon', value: 'OR', children: options('Portland', 'Salem')},
  {label: 'Texas', value: 'TX', children: options('Austin', 'Dallas')},
];

function Search() {
  const [form] = Form.useForm();
  const make = Form.useWatch('make', form);
  const advanced = (
    <>
      <Form.Item label="Fuel" name="fuel"><Checkbox.Group options={options('Petrol', 'Diesel', 'Electric')} /></Form.Item>
      <Form.Item label="Gearbox" name="gearbox"><Select options={options('Manual', 'Automatic')} /></Form.Item>
    </>
  );
  return (
    <Form form={form} labelCol={{span: 5}} style={{maxWidth: 640}}>
      <Form.Item label="Keywords" name="keywords"><Input placeholder="e.g. sunroof" /></Form.Item>
      <Form.Item label="Make" name="make"><Select placeholder="Any make" options={options('Ford', 'Toyota')} /></Form.Item>
      <Form.Item label="Model" name="model"><Select placeholder="Any model" disabled={!make} options={models[make]} /></Form.Item>
      <Form.Item label="Location" name="location"><Cascader options={places} /></Form.Item>
      <Form.Item label="Listed since" name="since"><DatePicker format="DD/MM/YYYY" /></Form.Item>
      <Form.Item label="Price">
        <Space>
          <Form.Item name="minPrice" noStyle><InputNumber prefix="$" placeholder="Min" /></Form.Item>
          to
          <Form.Item name="maxPrice" noStyle><InputNumber prefix="$" placeholder="Max" /></Form.Item>
        </Space>
      </Form.Item>
      <Collapse ghost items={[{key: 'advanced', label: 'Advanced', children: advanced}]} />
      <Button type="primary" htmlType="submit">Search</Button>
    </Form>
  );
}

createRoot(document.getElementById('app')).render(<Search />);
