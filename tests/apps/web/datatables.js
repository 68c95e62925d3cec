import DataTable from 'datatables.net-dt';
import 'datatables.net-dt/css/dataTables.dataTables.css';

document.getElementById('app').innerHTML = '<table id="books" class="display"></table>';
new DataTable('#books', {
  columns: [{title: 'Title'}, {title: 'Author'}, {title: 'Year'}],
  data: Array.from({length: 35}, (_, i) => [`Tides, volume ${i + 1}`, i % 2 ? 'Ann Reed' : 'Bo Lind', 1980 + i]),
});
