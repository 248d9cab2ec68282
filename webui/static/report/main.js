// The report's page. The server writes the report itself; this adds the ways to edit and publish it.

import { get } from '../net/http.js';
import { makeEditable } from './editing.js';
import { showTools } from './tools.js';

const { role } = await get('/api/me');
if (role !== 'spectator') makeEditable();
showTools(role);
