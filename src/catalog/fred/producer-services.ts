// Producer prices of services and construction, under the words of each group's heading.
import type { Rows } from './rows.js';

export const SERVICE_GROUPS: Record<string, Rows> = {
  'transport services': {
    WPU3011: ['rail freight and mail', 'rail freight'],
    WPU3012: ['freight carried by truck', 'truck freight transport'],
    WPU301301: ['deep sea water transportation of freight'],
  },
  'telecommunication, cable and internet user services': {
    WPS3721: ['wireless telecommunication', 'wireless; cellular|cell phone', 'phone and other'],
  },
  'credit intermediation services partial': { WPU3911: ['business loans'] },
  annuities: { WPS411103: ['health insurance', '', 'health and medical'] },
  'realestate services partial': {
    WPU43: ['real estate services', 'realestate'],
    WPU43110101: ['office rents', '', 'buildings gross'],
  },
  'professional services partial': {
    WPU4511: ['legal services'],
    WPU45610101: ['information technology support and consulting', '', 'technical'],
  },
  'health services partial': {
    WPU51: ['health care services', 'health'],
    WPU5111: ['outpatient care', 'outpatient'],
    WPU5121: ['inpatient care', 'inpatient'],
  },
  'services partial': { WPU551: ['repair of commercial and industrial machinery', '', 'equipment maintenance'] },
  'wholesale trade services': {
    WPU571: ['machinery and equipment wholesaling', 'machinery wholesaling', 'parts supplies'],
  },
  'retail trade services': {
    WPU5811: ['food and alcohol retailing', 'food alcohol retail'],
    WPU5831: ['apparel, jewelry and footwear retailing', '', 'accessories'],
  },
  'construction partial': {
    WPU80: ['construction (partial)'],
    WPU801: ['new nonresidential building construction', 'nonresidential construction|building'],
    WPU801104: [
      'industrial building construction as a commodity (partial)',
      'new industrial building construction partial',
    ],
  },
};
