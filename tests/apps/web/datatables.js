/* global BIRDS */
import DataTable from 'datatables.net-dt';
import 'datatables.net-dt/css/dataTables.dataTables.css';

document.getElementById('app').innerHTML = '<table id="books" class="display"></table>';
new DataTable('#books', {
  columns: [{title: 'Title'}, {title: 'Publisher'}, {title: 'Year'}],
  data: BIRDS.split(' ').map((bird, i) => [`The ${bird}`, i % 2 ? 'Example Press' : 'Sample Books', 1980 + i]),
});
