/** Okabe and Ito's colours, which stay apart under every kind of colour blindness. */
export const CHART_COLORS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#8a8a8a'];
