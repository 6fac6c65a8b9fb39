// The page's first calls go out before the bulk of its code is read, and so before the host is busy with a map.
import './shell/first-calls';

void import('./start');
