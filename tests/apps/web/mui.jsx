import {
  Autocomplete, Button, Checkbox, FormControl, FormControlLabel, FormLabel, InputLabel, MenuItem, Radio, RadioGroup,
  Select, Stack, TextField,
} from '@mui/material';
import {DatePicker, LocalizationProvider} from '@mui/x-date-pickers';
import {AdapterDayjs} from '@mui/x-date-pickers/AdapterDayjs';
import {createRoot} from 'react-dom/client';

const cities = ['Boston', 'Denver', 'Seattle'];

createRoot(document.getElementById('app')).render(
  <LocalizationProvider dateAdapter={AdapterDayjs}>
    <Stack component="form" spacing={2} sx={{maxWidth: 720}} onSubmit={event => event.preventDefault()}>
      <FormControl>
        <FormLabel id="trip">Trip</FormLabel>
        <RadioGroup row aria-labelledby="trip" name="trip" defaultValue="rt">
          <FormControlLabel value="rt" control={<Radio />} label="Round trip" />
          <FormControlLabel value="ow" control={<Radio />} label="One way" />
        </RadioGroup>
      </FormControl>
      <Stack direction="row" spacing={2}>
        <Autocomplete fullWidth options={cities} renderInput={params => <TextField {...params} label="From" required />} />
        <Autocomplete fullWidth options={cities} renderInput={params => <TextField {...params} label="To" required />} />
      </Stack>
      <Stack direction="row" spacing={2}>
        <DatePicker label="Departure date" name="depart" />
        <TextField label="Passengers" name="passengers" type="number" defaultValue={1} />
        <FormControl sx={{minWidth: 160}}>
          <InputLabel id="cabin">Cabin</InputLabel>
          <Select labelId="cabin" label="Cabin" name="cabin" defaultValue="Y">
            <MenuItem value="Y">Economy</MenuItem>
            <MenuItem value="C">Business</MenuItem>
            <MenuItem value="F">First</MenuItem>
          </Select>
        </FormControl>
      </Stack>
      <TextField label="Airline" name="airline" helperText="Leave empty for all airlines" />
      <FormControlLabel control={<Checkbox name="nonstop" />} label="Nonstop only" />
      <TextField select label="Sort by" name="sort" defaultValue="price">
        <MenuItem value="price">Lowest price</MenuItem>
        <MenuItem value="duration">Shortest trip</MenuItem>
      </TextField>
      <Button type="submit" variant="contained">Search flights</Button>
    </Stack>
  </LocalizationProvider>,
);
